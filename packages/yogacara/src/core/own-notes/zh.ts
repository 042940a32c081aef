import { pattern } from '@dsh-mind/shared/rules/pattern'

export const zh = {
  cites: pattern(/(?:根据|按照)[^，。]{0,5}(?:笔记|总结)|我的(?:笔记|总结)(?:显示|表明|说)/, '根据笔记', '写笔记'),
  concludes: pattern(/证实|证明了|已确认|原因就?是/, '原因是缓存', '找原因'),
  documents: pattern(/文档|总结|报告|方案|计划|文章|说明/, '写文档', '修缓存'),
}
