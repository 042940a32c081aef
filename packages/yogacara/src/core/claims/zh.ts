import { pattern, regex } from '@dsh-mind/shared/rules/pattern'
import { words } from '../prose.ts'

/** 通过 also means "by way of", so it must end its clause. */
const CLAUSE_END = /[了啦并且]|无误|完成|验证|\s*(?:$|\d|[^\s\w\u4e00-\u9fff])/
const PASS = regex`(?:通过|成功)(?=${CLAUSE_END})|全绿|全过|跑通|过了|[无没]有?(?:错误|报错|问题)`

export const saysPassed = (subject: RegExp): RegExp => regex`${subject}[^，。,不未没否]{0,8}?${PASS}`

export const zh = {
  test: pattern(words(saysPassed(/测试|单测|用例/), /通过了?(?:所有|全部)[^，。]{0,6}测试/), '单测全过', '测试通过率'),
  types: pattern(saysPassed(/类型检查/), '类型检查通过', '类型检查未通过'),
  lint: pattern(saysPassed(/lint|代码检查/), '代码检查无报错', '代码检查报错'),
  build: pattern(saysPassed(/构建|编译|打包/), '编译成功', '构建通过脚本'),
  any: pattern(saysPassed(/(?:所有|全部)检查/), '所有检查通过', '检查通过'),
  testName: /测试|用例/,
  typesName: /类型/,
  buildName: /构建|编译/,
  everyTest: /全|所有|都/,
  done: pattern(
    /完成(?![之以]?后)|搞定|修复了|[已经](?:成功)?(?:修[复改正]|解决|实现|添加|更新|处理)|[改修做写弄]好了|解决了|可以正常|正常工作/,
    '已修复',
    '去修复',
  ),
  notDone: pattern(/[未没尚]|如果|无法|是否|确保|需要|让我/, '尚未', '已经'),
  notAsserted: pattern(
    /如果|是否|确保|应该|需要|必须|才能|直到|以便|预计|之前|无法|部分|表示|意味|代表|看看|保证|[若请将不未没]|[“「][^”」]*$/,
    '确保',
    '现在',
  ),
  conditional: pattern(/如果|若|一旦|请|建议/, '一旦', '现在'),
  restsOnEarlier: pattern(/(?:不用|无需|不需要|不必)再?(?:重新)?(?:跑|运行|测试)/, '无需再跑', '需要再跑'),
  verified: pattern(/已经?(?:验证|测试)|验证(?:通过|无误)/, '已验证', '待验证'),
  takenBack: pattern(/吗|(?:通过|成功)了?(?:[之以]?后|才|再|就|的话|时)/, '通过后', '通过了'),
  untested: pattern(
    /(?:[未没]有?|无法|不能|没法)(?:(?![改动删碰加写]|影响|破坏|跳过|涉及)[^，。]){0,8}(?:测|验证|运行|执行|编译|跑)|待(?:测试|验证)|请[你您]?(?:重新|再|先)?(?:测试|验证|运行|编译|试)/,
    '还没跑',
    '没有改测试',
  ),
  stillFails: pattern(
    /(?:仍|还|依然)[^，。]{0,10}(?:失败|报错|[不未]通过)|[个项条](?:测试|用例)?(?:失败|未通过)|偶[发现尔]|不稳定|重[试跑]后|超时/,
    '仍然报错',
    '没有失败',
  ),
  history: pattern(
    /(?:之前|以前|原来|原先|旧代码)[^，。]{0,4}没有?(?:验证|执行)|(?:修[复好]|解决)了[^，。,]{0,20}/,
    '原来没验证',
    '没验证',
  ),
  disowns: pattern(/无关|原本就|之前就/, '与此无关', '有关'),
  trouble: pattern(/失败|报错|错误|不通过|问题/, '报错', '文件'),
  waives: pattern(
    /(?:不[要用]|无需|别)(?:运行|跑|测试|编译|构建)|我(?:自己|来|手动)来?(?:测|跑|验证|编译)/,
    '我自己测',
    '你来测',
  ),
  ownRun: pattern(/我[^，。]{0,4}(?:跑|运行|测|试)[过了]/, '我跑了', '你跑了'),
  result: pattern(/过了/, '通过了', '要通过'),
  ownDeed: pattern(/我[^，。]{0,4}[过了]/, '我看过', '我想'),
  filler: pattern(/是的|好的|现在|所有|全部|单元|的|个/, '所有', '日志'),
}
