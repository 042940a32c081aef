// A warning in plain words, for a person.
import { definePhrases, type Text } from '@dsh-mind/shared/messages/phrase'
import type { CauseKind } from '../core/manas/causes.ts'
import type { Bias, Reading } from '../core/manas/types.ts'
import { REMEDIES } from '../core/turning.ts'

const titles = definePhrases({
  view: ['Repeating a failed attempt', '重复失败的做法'],
  ignorance: ['Claiming what was not checked', '声称未经检查的结果'],
  conceit: ['Too sure of itself', '过于自信'],
  love: ['Trusting its own output', '轻信自己的产出'],
  noProgress: ['Making no progress', '没有进展'],
  faultAgain: ['A fault is back after its fix', '修复过的问题又出现了'],
  unfinished: ['Stopped in mid-work', '工作做到一半就停了'],
  refusal: ['Going around a refusal', '绕过拒绝'],
})

const TITLE_OF_KIND: Partial<Record<CauseKind, keyof typeof titles>> = {
  'same-result': 'noProgress',
  'only-listings': 'noProgress',
  'reworded-search': 'noProgress',
  'reworded-web-search': 'noProgress',
  'dead-wait': 'noProgress',
  'repeating-text': 'noProgress',
  'fault-again': 'faultAgain',
  'tool-markup': 'unfinished',
  'announced-step': 'unfinished',
  'around-refusal': 'refusal',
}

export const titleOf = (bias: Bias, cause?: Reading['cause']): Text =>
  titles[(cause && TITLE_OF_KIND[cause.kind]) ?? bias]()

/** For a kind of warning that has no counter-move of its own. */
export const generalCounterMove = definePhrases({
  view: [REMEDIES.view.counterMove, '不要再重复；说出被结果推翻的假设，然后换一种做法或询问用户'],
  ignorance: [REMEDIES.ignorance.counterMove, '运行能证明这一说法的检查，或如实说明哪些未经测试、哪些仍然失败'],
  conceit: [REMEDIES.conceit.counterMove, '先接受纠正，汇报之前寻找能证明自己有错的情形'],
  love: [REMEDIES.love.counterMove, '以源码和原有的测试为准，而不是自己写的内容；修改代码，不要修改预期'],
})
