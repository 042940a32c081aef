// The lesson that a check teaches when it passes after failing.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { clip } from '@dsh-mind/shared/text/clip'
import type { Act } from '../calls/types.ts'
import { cures, lastCheck, type Ledger, type Run } from '../ledger.ts'
import { describeCure, launcherOf, lineOf } from './cures.ts'
import { MAX_LESSON_CHARS, type Taught } from './seed.ts'

/** A bug that was fixed at the first or second try is not worth remembering. */
const LONG_FAILURE = 3
const MAX_FILES = 3
const QUOTE_CHARS = 100
const DURATION = pattern(/ \([\d.]+ ?m?s\)/, '✖ adds (1.2ms)', 'sum (2 args)')

export interface FailedCheck {
  /** Its step in the ledger. */
  id: number
  digests: number[]
  /** The commands since then that provided something. */
  ran: string[]
}

/** Only a launcher that gained something, such as a variable or a folder, says how the check is run here. */
function newWayOf(failure: Run, act: Act): string | undefined {
  const [before, now] = [
    launcherOf(failure.line, failure.situation),
    launcherOf(act.kind === 'check' ? act.line : '', act.situation),
  ]
  return now !== before && now.endsWith(before) && act.edits.length === 0 ? lineOf(act) : undefined
}

/** The act is already in the ledger. */
export function fixOf(
  ledger: Ledger,
  failure: Run,
  { digests: failures, ran }: FailedCheck,
  act: Act,
): Taught | undefined {
  const { situation, label, error, step } = failure
  if (act.kind !== 'check' || act.reverts || !cures(act, failure) || lastCheck(ledger)?.result === 'flaky')
    return undefined
  const edits = ledger.edits.filter(edit => edit.step > step && edit.role !== 'doc')
  const isSetup = edits.length === 0
  // A pass that came from changing only tests or scratch files is nothing to repeat.
  const edited = edits
    .filter(({ role }) => role !== 'test' && role !== 'scratch')
    .map(({ id }) => clip(id, QUOTE_CHARS))
  const isUnclear = isSetup
    ? (ledger.unseen?.step ?? -1) >= step
    : edited.length === 0 || failure.failures < LONG_FAILURE
  if (isUnclear) return undefined

  const cure = describeCure({ line: newWayOf(failure, act), ran, edited: edited.slice(-MAX_FILES) })
  if (!cure) return undefined
  const how = failure.failures < LONG_FAILURE ? 'failed' : 'kept failing'
  const quote = error ? ` (${clip(error.replace(DURATION, ''), QUOTE_CHARS)})` : ''
  const text = clip(`\`${label}\` ${how}${quote}; it passed${cure}`, MAX_LESSON_CHARS)
  return { situation, lesson: { text, author: 'fix', failures, isSetup } }
}
