// The lessons and memories of the other plugins that still say what a dropped habit said.
import { createHash } from 'node:crypto'
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import type { RecordKind } from '@dsh-mind/shared/host/peers'
import { marksChange } from '../core/change-of-mind/detect.ts'
import { subjectOf } from '../core/habits.ts'
import { overlap, sharedTerms, termsOf } from '../core/subjects.ts'
import type { Habit } from '../core/types.ts'
import { contradicts } from '../core/wording.ts'
import type { Deps } from './deps.ts'
import { doing, fault } from '../messages/faults.ts'

const KINDS: RecordKind[] = ['lesson', 'memory']
const SOUGHT = 30
const SHOWN = 5

export interface Leftover {
  kind: RecordKind
  /** Short enough to type, which a peer's own id may not be. */
  key: string
  text: string
}

/** A question says nothing, and a record of the change or of a successor says the new thing. */
const mayStillSay = (text: string, { habit }: Habit, successors: Habit[]): boolean =>
  !/^[^.。]*[?？]$/.test(text) &&
  !marksChange(text) &&
  !contradicts(text, habit) &&
  successors.every(next => overlap(next.habit, text) <= overlap(habit, text))

/** Seeks the words that both the habit and the change of mind name. */
async function search({ peers, log, store }: Deps, habit: Habit): Promise<(Leftover & { id: string })[]> {
  const subject = subjectOf(habit)
  const named = sharedTerms(subject, habit.retireEvidence ?? '')
  const words = [...new Set((named.length > 0 ? named : termsOf(habit.habit)).map(term => term.word))]
  const project = habit.scope === 'project' ? habit.project : undefined
  const successors = store.read().habits.filter(next => next.replaces === habit.id || next.id === habit.replacedBy)
  const found = []
  for (const kind of words.length > 0 ? KINDS : []) {
    try {
      const records = (await peers.records(kind)?.find(words, project, SOUGHT)) ?? []
      const saying = records.filter(
        ({ text }) => overlap(words.join('\n'), text) >= 0.5 && mayStillSay(text, habit, successors),
      )
      saying.sort((a, b) => overlap(subject, b.text) - overlap(subject, a.text))
      for (const { id, text } of saying.slice(0, SHOWN))
        found.push({ kind, id, text, key: createHash('sha256').update(`${kind} ${id}`).digest('hex').slice(0, 6) })
    } catch (error) {
      log.failure(doing.finding(), error)
    }
  }
  return found
}

export const findLeftovers = async (deps: Deps, habit: Habit): Promise<Leftover[]> =>
  (await search(deps, habit)).map(({ kind, key, text }) => ({ kind, key, text }))

export async function forgetLeftover(deps: Deps, habit: Habit, key: string): Promise<Leftover> {
  const found = (await search(deps, habit)).find(each => each.key === key.toLowerCase())
  if (!found) throw new PhraseError(fault.noLeftover())
  await deps.peers.records(found.kind)?.forget(found.id)
  return { kind: found.kind, key: found.key, text: found.text }
}
