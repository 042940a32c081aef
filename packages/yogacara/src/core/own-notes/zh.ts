import { pattern } from '@dsh-mind/shared/rules/pattern'

export const zh = {
  cites: pattern(/(?:根据|按照)[^，。]{0,5}(?:笔记|总结)|我的(?:笔记|总结)(?:显示|表明|说)/, '根据笔记', '写笔记'),
}
