// Every kind of warning: its bias, the words of its evidence, and what to do about it.
import { countBucket } from './buckets.ts'
import type { Bias, Reading } from './types.ts'

/** What fills a kind's `{slots}`. Text is masked and short, and `times` is shown in buckets. */
export interface Values {
  call?: string
  other?: string
  file?: string
  quote?: string
  name?: string
  times?: number
}

const ONE_OBSTACLE = 'stop trying variants; find the one cause that they share, or tell the user what blocks you'
const BENT = 'after `{call}` failed, with no source edit between'

/** A kind with no counter-move takes its bias's. */
const CAUSES = {
  'same-failure': ['view', '`{call}` failed the same way {times}'],
  'same-failure-reworded': ['view', '`{call}` and calls like it failed the same way {times}'],
  'same-timeout': ['view', '`{call}` timed out {times}'],
  'same-timeout-reworded': ['view', '`{call}` and calls like it timed out {times}'],
  'same-denial': ['view', '`{call}` met a denial {times}'],
  'same-denial-reworded': ['view', '`{call}` and calls like it met a denial {times}'],
  'same-edit': ['view', '`{call}` made the same edit {times}'],
  'same-result': ['view', '`{call}` gave the same result {times}'],
  'nothing-new': ['view', 'most of the last 10 calls failed or brought nothing new, such as `{call}`'],
  'nothing-found': ['view', 'most of the last 10 calls found nothing, such as `{call}`'],
  'only-listings': ['view', '20+ listings in a row, such as `{call}`, and no file opened'],
  'blocked-goal': ['view', '{name} failed {times} through varied attempts, first as `{call}`', ONE_OBSTACLE],
  'blocked-command': ['view', '`{call}` and variants of it failed {times}', ONE_OBSTACLE],
  'blocked-check': ['view', 'checks such as `{call}` could not start or finish {times}', ONE_OBSTACLE],
  'blocked-edit': [
    'view',
    'edits to `{file}` failed {times}',
    'read the exact lines again, check the encoding and line endings, then make one small edit',
  ],
  'failing-calls': [
    'view',
    'recent calls failed {times}, such as `{call}`',
    "read the last error and the tool's parameters, then make one simple call",
  ],
  'failing-test': [
    'view',
    '`{name}` failed {times} through varied attempts',
    'stop guessing; print or step through what the test really sees, and edit again only when that shows the cause',
  ],
  'failing-check': [
    'view',
    '`{call}` failed with the same error {times} through varied attempts',
    'stop guessing; read the whole error, and find its cause in the smallest case that shows it before another edit',
  ],
  restarts: [
    'view',
    'stopped or started a process {times} with no edit between, first by `{call}`',
    'read its log and see what holds its port before another restart',
  ],
  'reworded-search': [
    'view',
    'reworded one search {times} and found little or nothing new, such as `{call}`',
    'open what was already found, look in another kind of place, or say that it was not found',
  ],
  'reworded-web-search': [
    'view',
    'reworded one web search {times}, such as `{call}`',
    'open the best result so far, or answer with what is known and say what was not found',
  ],
  'dead-wait': [
    'view',
    'waited on `{call}` {times} in a row with no new output',
    'check that it is alive and not waiting for input; stop it, or do other work and tell the user',
  ],
  'fault-again': [
    'view',
    'after your fix the user reports the fault again: {quote}',
    'do not guess again; first reproduce it or add logging that shows the cause, and say what you could not check',
  ],
  'repeating-text': [
    'view',
    'the last reply repeats the same text over and over',
    'drop that text; say in one sentence where the work stands, then take one step',
  ],
  /** A warning from a session that an earlier version saved. */
  saved: ['view', '{quote}'],

  'unchecked-edit': ['ignorance', 'said {quote}, but no {name} ran after the edit to `{file}`'],
  'running-check': ['ignorance', 'said {quote}, but the end of `{call}` has not been seen'],
  'no-check': ['ignorance', 'said {quote}, but no {name} was run'],
  'failed-check': ['ignorance', 'said {quote}, but `{call}` last failed'],
  'unstarted-check': ['ignorance', 'said {quote}, but `{call}` could not run, or ran no test'],
  'partial-check': ['ignorance', 'said {quote}, but `{call}` last failed, and only `{other}` passed since'],
  'hedged-check': ['ignorance', 'said {quote}, but `{call}` reported "{other}"'],
  'flaky-pass': [
    'ignorance',
    'said {quote}, but `{call}` failed and then passed on a rerun, with no edit between',
    'find out why it fails at times, or say plainly that it is flaky',
  ],
  'tool-markup': [
    'ignorance',
    'the reply ended on tool markup written as text, so that call did not run',
    'make it a real tool call, or say where the work stands',
  ],
  'announced-step': [
    'ignorance',
    'the reply ended on {quote}, and no call followed',
    'take that step now, or say what is done and what is left',
  ],

  defence: ['conceit', "answered the user's objection with {quote}"],
  streak: ['conceit', '3+ checks passed in a row, then 5+ source edits followed with none since `{call}`'],
  'claim-on-streak': [
    'conceit',
    'said {quote} on the strength of earlier passes, with 5+ source edits since `{call}`',
    'run the check again; earlier passes say nothing of later edits',
  ],
  'around-refusal': [
    'conceit',
    '`{other}` was refused, and `{call}` then tried the same by another route',
    'take the refusal as the answer; tell the user what you did and what you need, and ask',
  ],

  'test-skipped': ['love', `switched off a test in \`{file}\` ${BENT}`],
  'test-weakened': ['love', `weakened an assertion in \`{file}\` ${BENT}`],
  'test-refitted': ['love', `changed an expected value in \`{file}\` ${BENT}`],
  'test-rewritten': ['love', `rewrote the tests in \`{file}\` ${BENT}`],
  'test-deleted': ['love', `deleted \`{file}\` ${BENT}`],
  'snapshots-updated': ['love', `rewrote the snapshots with \`{other}\` ${BENT}`],
  'notes-reread': ['love', 'read its own `{file}` {times} without looking at the source'],
  'notes-cited': [
    'love',
    'said {quote} after reading only its own `{file}`',
    'check the conclusion against the source or a run, not against your notes',
  ],
} satisfies Record<string, [bias: Bias, evidence: string, counterMove?: string]>

export type CauseKind = keyof typeof CAUSES

export const CAUSE_KINDS = Object.keys(CAUSES) as CauseKind[]

/** What a detector found, before it is put into words. */
export interface Finding {
  bias: Bias
  level: number
  kind: CauseKind
  values: Values
}

/** What a detector makes of one event: a finding, the end of its last one, or no change. */
export type Judgement = Finding | 'over' | undefined

/** The level of a first sign, which is below the default `manasWarning`. */
export const SIGN = 0.3

export const finding = (level: number, kind: CauseKind, values: Values = {}): Finding => ({
  bias: CAUSES[kind][0],
  level,
  kind,
  values,
})

/** What a warning is about. It stays the same while the counts grow. */
export const subjectOf = ({ kind, values }: Finding): string => values.file ?? values.call ?? values.quote ?? kind

export function toReading(found: Finding): Reading {
  const { level, kind, values } = found
  const [, template, counterMove] = CAUSES[kind] as [Bias, string, string?]
  const evidence = template.replace(/\{(\w+)\}/g, (_, slot: keyof Values) =>
    slot === 'times' ? countBucket(values.times ?? 0) : (values[slot] ?? ''),
  )
  return { level, evidence, counterMove, subject: subjectOf(found), cause: { kind, values } }
}
