// The lesson that the end of a long failure teaches.
import { clip } from '@dsh-mind/shared/text/clip'
import { baseName } from '../calls/paths.ts'
import { type Act, type CommandAct, isCommand } from '../calls/types.ts'
import { type Ledger, namesAll, type Run } from '../ledger.ts'
import { MAX_LESSON_CHARS } from './seed.ts'

const LONG_FAILURE = 3
const MAX_CHANGES = 3
const QUOTE_CHARS = 100
const DURATION = / \([\d.]+ ?m?s\)/

/** How the call that passed differs from the one that failed. An edit in its line is told as an edit. */
function describeCall({ label, line, call }: Run, act: CommandAct): string {
  const hasNewLine = act.line !== line && act.edits.length === 0
  if (hasNewLine)
    return ` as \`${act.line}\`${act.line === act.label && line !== label ? ` instead of \`${line}\`` : ''}`
  if (act.label !== label) return ` as \`${act.label}\``
  return act.edits.length === 0 && call !== act.fingerprints.call ? ' with other arguments' : ''
}

/** What changed since `failure`, when this act ends a long one. The act is already in the ledger. */
export function describeFix(ledger: Ledger, failure: Run, act: Act): string | undefined {
  if (!isCommand(act) || act.outcome !== 'ok' || failure.failures < LONG_FAILURE) return undefined
  const { label, error, step } = failure
  const edits = ledger.edits.filter(edit => edit.step > step).slice(-MAX_CHANGES)
  const edited = edits.map(({ id }) => clip(id, QUOTE_CHARS))
  const ran = ledger.commands.filter(each => each.step > step && each.step < ledger.step).map(({ id }) => `\`${id}\``)
  const changes = [edited.length > 0 && `editing ${edited.join(', ')}`, ran.length > 0 && `running ${ran.join(', ')}`]
    .filter(Boolean)
    .join(' and ')
  // A throwaway script that was edited until it ran teaches nothing about the project.
  const isOwnScript = edits.every(({ id, role }) => role === 'scratch' && label.includes(baseName(id)))
  if (ran.length === 0 && edits.length > 0 && isOwnScript) return undefined
  // With nothing changed, a narrower run that passes may only have left the failure out.
  if (!changes && !namesAll(label, act.label)) return undefined
  const how = describeCall(failure, act)
  const cause = changes || (ledger.unseen && ledger.unseen.step >= step ? ledger.unseen.what : '')
  const after = cause ? ` after ${cause}` : how ? '' : ' with nothing changed, so it may be flaky'
  return clip(
    `\`${label}\` kept failing${error ? ` (${clip(error.replace(DURATION, ''), QUOTE_CHARS)})` : ''}; it passed${how}${after}`,
    MAX_LESSON_CHARS,
  )
}
