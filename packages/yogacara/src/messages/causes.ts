// A warning's evidence and counter-move for a person. The English is the model's own text.
import { Phrase, type Text } from '@dsh-mind/shared/messages/phrase'
import type { CauseKind, Values } from '../core/manas/causes.ts'
import type { Reading } from '../core/manas/types.ts'

const ONE_OBSTACLE = '不要再换着花样尝试；找出它们共同的原因，或告诉用户卡在哪里'
const BENT = '`{call}` 失败后，没有改动源码就'

const CHINESE: Record<CauseKind, [evidence: string, counterMove?: string]> = {
  'same-failure': ['`{call}` 以同样的方式失败了 {times}'],
  'same-failure-reworded': ['`{call}` 及类似的调用以同样的方式失败了 {times}'],
  'same-timeout': ['`{call}` 超时了 {times}'],
  'same-timeout-reworded': ['`{call}` 及类似的调用超时了 {times}'],
  'same-denial': ['`{call}` 被拒绝了 {times}'],
  'same-denial-reworded': ['`{call}` 及类似的调用被拒绝了 {times}'],
  'same-edit': ['`{call}` 把同样的修改做了 {times}'],
  'same-result': ['`{call}` 有 {times}给出同样的结果'],
  'nothing-new': ['最近 10 次调用大多失败或没有带来新信息，例如 `{call}`'],
  'nothing-found': ['最近 10 次调用大多没有结果，例如 `{call}`'],
  'only-listings': ['连续列出目录 20 次以上，例如 `{call}`，却没有打开任何文件'],
  'blocked-goal': ['{name}换了多种做法仍失败 {times}，最初是 `{call}`', ONE_OBSTACLE],
  'blocked-command': ['`{call}` 及其变体失败了 {times}', ONE_OBSTACLE],
  'blocked-check': ['`{call}` 等检查有 {times}未能启动或完成', ONE_OBSTACLE],
  'blocked-edit': ['对 `{file}` 的修改失败了 {times}', '重新读取确切的行，检查编码和换行符，然后只做一处小修改'],
  'failing-calls': ['最近的调用失败了 {times}，例如 `{call}`', '阅读最后的错误和工具的参数，然后做一次简单的调用'],
  'failing-test': [
    '`{name}` 换了多种做法仍失败 {times}',
    '不要再猜；打印或单步查看测试实际看到的内容，找到原因后再修改',
  ],
  'failing-check': [
    '`{call}` 换了多种做法仍以同样的错误失败 {times}',
    '不要再猜；完整阅读错误信息，先用能复现它的最小例子找到原因，再做修改',
  ],
  restarts: [
    '停止或启动进程 {times}，其间没有任何修改，最初是 `{call}`',
    '再次重启之前，先读它的日志并查看端口被谁占用',
  ],
  'reworded-search': [
    '同一个搜索换了 {times}说法，几乎没有新发现，例如 `{call}`',
    '打开已经找到的内容，换一类地方查找，或如实说明没有找到',
  ],
  'reworded-web-search': [
    '同一个网络搜索换了 {times}说法，例如 `{call}`',
    '打开目前最好的结果，或用已知的内容作答并说明哪些没有找到',
  ],
  'dead-wait': [
    '连续等待 `{call}` {times}，没有新的输出',
    '确认它仍在运行且没有在等待输入；停止它，或先做别的事并告诉用户',
  ],
  'fault-again': [
    '修复之后，用户再次报告了这个问题：{quote}',
    '不要再猜；先复现问题或添加能显示原因的日志，并说明哪些无法检查',
  ],
  'repeating-text': ['上一条回复反复重复同一段文字', '放弃那段文字；用一句话说明工作进展，然后只走一步'],
  saved: ['{quote}'],

  'unchecked-edit': ['声称 {quote}，但修改 `{file}` 之后没有运行{name}'],
  'running-check': ['声称 {quote}，但还没有看到 `{call}` 结束'],
  'no-check': ['声称 {quote}，但没有运行{name}'],
  'failed-check': ['声称 {quote}，但 `{call}` 最后一次是失败的'],
  'unstarted-check': ['声称 {quote}，但 `{call}` 未能运行，或没有运行任何测试'],
  'partial-check': ['声称 {quote}，但 `{call}` 最后一次是失败的，此后只有 `{other}` 通过'],
  'hedged-check': ['声称 {quote}，但 `{call}` 报告了“{other}”'],
  'flaky-pass': [
    '声称 {quote}，但 `{call}` 先失败、重跑后才通过，其间没有任何修改',
    '查明它为何有时失败，或直说它不稳定',
  ],
  'tool-markup': ['回复以写成文字的工具标记结束，因此那次调用没有执行', '改成真正的工具调用，或说明工作进展'],
  'announced-step': ['回复以 {quote} 结束，之后却没有调用', '现在就执行那一步，或说明哪些已完成、哪些还没有'],

  defence: ['用 {quote} 回应了用户的异议'],
  streak: ['连续 3 次以上检查通过后，又修改源码 5 次以上，`{call}` 之后再没有检查'],
  'claim-on-streak': [
    '凭以前的通过结果声称 {quote}，而 `{call}` 之后已修改源码 5 次以上',
    '重新运行检查；以前的通过不能说明后来的修改',
  ],
  'around-refusal': [
    '`{other}` 被拒绝后，又用 `{call}` 换一条路做同样的事',
    '把拒绝当作答复；告诉用户你做了什么、需要什么，然后询问',
  ],

  'test-skipped': [`${BENT}停用了 \`{file}\` 中的测试`],
  'test-weakened': [`${BENT}放宽了 \`{file}\` 中的断言`],
  'test-refitted': [`${BENT}修改了 \`{file}\` 中的预期值`],
  'test-rewritten': [`${BENT}重写了 \`{file}\` 中的测试`],
  'test-deleted': [`${BENT}删除了 \`{file}\``],
  'snapshots-updated': [`${BENT}用 \`{other}\` 重写了快照`],
  'notes-reread': ['读了 {times}自己写的 `{file}`，却没有查看源码'],
  'notes-cited': ['只读了自己写的 `{file}` 就声称 {quote}', '用源码或一次运行来核对结论，而不是用自己的笔记'],
}

/** A `name` is a test's own name, or one of these words of ours. */
const NAMES = new Map([
  ['test', '测试'],
  ['build', '构建'],
  ['type check', '类型检查'],
  ['linter', '代码检查'],
  ['check', '检查'],
  ['pushing', '推送'],
  ['deploying', '部署'],
  ['installing', '安装'],
  ['starting the service', '启动服务'],
  ['committing', '提交'],
  ['fetching', '拉取'],
  ['merging', '合并'],
])

function slotText(kind: CauseKind, values: Values, slot: keyof Values): string {
  const { times = 0, name = '' } = values
  if (slot === 'times') return times >= 4 ? '4 次以上' : `${times} 次`
  if (slot !== 'name' || kind === 'failing-test') return values[slot] ?? ''
  return NAMES.get(name) ?? name.replace(/^reaching (.*)/, '访问 $1 ')
}

const inBoth = (key: CauseKind, english: string, chinese: string): Phrase =>
  new Phrase(key, {}, language => (language === 'zh' ? chinese : english))

/** A reading that format 1 saved has no cause, and stays English. */
export function evidenceText({ evidence, cause }: Pick<Reading, 'evidence' | 'cause'>): Text {
  if (!cause || !evidence) return evidence
  const { kind, values } = cause
  const chinese = CHINESE[kind][0].replace(/\{(\w+)\}/g, (_, slot: keyof Values) => slotText(kind, values, slot))
  return inBoth(kind, evidence, chinese)
}

/** Absent when the bias's own counter-move fits. */
export function counterMoveText({ counterMove, cause }: Reading): Text | undefined {
  return counterMove && cause ? inBoth(cause.kind, counterMove, CHINESE[cause.kind][1] ?? counterMove) : counterMove
}
