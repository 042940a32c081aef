// Turns a message into signs, and the signs into a score or a rule.
import { LANGUAGES, type Clauses } from './clauses.ts'
import { says } from './cue.ts'
import { CUE_POINTS, EXPLAINS_AWAY, FADE, FIRST_MESSAGE_CUES, SHAPE_POINTS, type Sign } from './weights.ts'

export type Points = Record<Sign, number>
export const POINTS: Points = { ...CUE_POINTS, ...SHAPE_POINTS }

/** An agent often follows its question with a few options or a closing line. */
const QUESTION_TAIL = 200
/** "Always…" is a rule in a message up to this long, and a task's fine print in a longer one. */
const SHORT_MESSAGE = 160

export function signsIn(clauses: Clauses, first = false, previous = ''): Sign[] {
  if (first && !FIRST_MESSAGE_CUES.some(cue => says(clauses, cue))) return ['opensSession']
  // A Chinese character says about as much as three letters.
  const size = clauses.all.length + 2 * (clauses.all.match(/[\u4e00-\u9fff]/g)?.length ?? 0)
  const tail = previous.trimEnd().slice(-QUESTION_TAIL)
  const shapes: Record<keyof typeof SHAPE_POINTS, boolean> = {
    opensSession: first,
    long: size > 250,
    veryLong: size > 500,
    endsInQuestion: /[?吗]$/.test(clauses.all),
    answer: LANGUAGES.some(({ agentAsks }) => agentAsks.test(tail)) && says(clauses, 'declines'),
  }
  const found: Sign[] = [
    ...keysOf(CUE_POINTS).filter(cue => says(clauses, cue)),
    ...keysOf(shapes).filter(shape => shapes[shape]),
  ]
  const explained = found.flatMap(sign => EXPLAINS_AWAY[sign] ?? [])
  return found.filter(sign => !explained.includes(sign))
}

const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] => Object.keys(table) as Key[]

export function score(signs: readonly Sign[], points: Points = POINTS): number {
  return signs
    .map(sign => points[sign])
    .sort((a, b) => b - a)
    .reduce((sum, each, rank) => sum + (each > 0 ? each * FADE ** rank : each), 0)
}

export const statesLastingRule = (clauses: Clauses): boolean =>
  says(clauses, 'lastingRule') || says(clauses, 'opensLastingRule')

/** An explicit rule costs a model call at once, so its patterns are narrow. */
export function statesRule(clauses: Clauses): boolean {
  if (statesLastingRule(clauses)) return true
  return clauses.all.length <= SHORT_MESSAGE && (says(clauses, 'absoluteRule') || says(clauses, 'opensAbsoluteRule'))
}
