import { pattern, regex } from '@dsh-mind/shared/rules/pattern'

const TESTS = /测试|用例|断言|[期预][望期]值|快照/
const CHANGE = /更新|修改|改[成为]|调整|跳过|删|去掉/

export const zh = {
  allows: pattern(
    regex`(?<![不别勿]要?)(?:${CHANGE}[^，。]{0,6}${TESTS}|[把将][^，。]{0,12}${TESTS}[^，。]{0,12}${CHANGE})|${TESTS}[^，。]{0,4}(?:写错|过时)`,
    '更新快照',
    '别修改测试',
  ),
  tests: pattern(TESTS, '用例', '例子'),
  change: pattern(regex`${CHANGE}|改`, '要改吗', '要跑吗'),
  assents: pattern(/^(?:[好是对嗯行]|可以|改吧|继续)/, '好的', '先等等'),
  denies: pattern(/[不别]/, '不要', '要'),
}
