import { toClauses } from './clauses.ts'
import { says } from './cue.ts'
import * as blaming from './cues/blaming.ts'
import * as objecting from './cues/objecting.ts'
import * as redirecting from './cues/redirecting.ts'
import { generality, preference } from './cues/standing.ts'
import * as taste from './cues/taste.ts'
import * as undoing from './cues/undoing.ts'
import { approval, failure, harmless, inquiry, newTask } from './cues/vetoes.ts'
import type { Prose } from './prose.ts'

export const THRESHOLD = 8

const CUES = Object.entries({
  ...objecting,
  ...undoing,
  ...redirecting,
  ...blaming,
  ...taste,
  preference,
  generality,
  approval,
  failure,
  inquiry,
  newTask,
})

export function weigh(prose: Prose, first: boolean, previous: string): Record<string, number> {
  const clauses = toClauses(prose.typed)
  const found = Object.fromEntries(
    CUES.filter(([, cue]) => says(clauses, cue)).map(([name, cue]) => [name, cue.points]),
  )
  if (found.refusal && (/[?？]\W*$/.test(previous.slice(-20)) || says(clauses, harmless))) found.answer = -8
  if (first) found.first = -14
  if (clauses.length > 300) found.long = -Math.floor(clauses.length / 150)
  if (prose.hasPaste) found.paste = -2
  return found
}
