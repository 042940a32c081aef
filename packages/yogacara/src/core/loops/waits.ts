// Notices an agent that waits again and again on a job that gives no output.
import type { MindEvent } from '@dsh-mind/shared/events/types'
import { digest } from '@dsh-mind/shared/text/digest'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import type { Act } from '../calls/types.ts'
import { finding, type Judgement } from '../manas/causes.ts'

/** A few long waits say as much as many short ones. */
const WAITS_TO_WARN = 5
const LONG_WAITS_TO_WARN = 4
const LONG_MS = 5 * 60_000

/** A bare sleep looks at nothing, so its silence says nothing. */
const SLEEP = pattern(/^(?:start-)?sleep\b/i, 'sleep 30', 'tail run.log')

export interface Wait {
  target: string
  /** Silent waits in a row, and the time of the first. */
  count: number
  since: number
  /** A digest of what the last look showed. */
  output: number
}

export const createWait = (): Wait => ({ target: '', count: 0, since: 0, output: 0 })

export function judgeWait(wait: Wait, act: Act, event: MindEvent): Judgement {
  if (act.kind !== 'wait' || event.kind !== 'tool') {
    // Looking around is still part of the wait, and doing something ends it.
    if (act.kind === 'read' || act.kind === 'search' || act.kind === 'plan') return undefined
    Object.assign(wait, createWait())
    return 'over'
  }
  const [log] = act.reads
  const target = log ?? act.target
  // A job or a log shows its output. A status that still reads "pending" is an answer.
  const showsOutput = log !== undefined || event.job !== undefined
  if (SLEEP.test(target) || !(showsOutput || act.isSilent)) return undefined
  const output = digest(event.output)
  const isSilent = act.isSilent || (target === wait.target && output === wait.output)
  if (target !== wait.target || !isSilent) Object.assign(wait, { target, count: 0, since: event.time, output })
  if (isSilent) wait.count++
  const needed = event.time - wait.since >= LONG_MS ? LONG_WAITS_TO_WARN : WAITS_TO_WARN
  return wait.count >= needed ? finding(0.55, 'dead-wait', { call: target, times: wait.count }) : 'over'
}
