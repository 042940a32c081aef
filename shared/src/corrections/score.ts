import { answersNo } from './answer.ts'
import { says, type Cue } from './cue.ts'
import * as blaming from './cues/blaming.ts'
import * as objecting from './cues/objecting.ts'
import * as redirecting from './cues/redirecting.ts'
import * as standing from './cues/standing.ts'
import * as taste from './cues/taste.ts'
import * as undoing from './cues/undoing.ts'
import * as vetoes from './cues/vetoes.ts'
import * as shapes from './shape.ts'

const CUES = { ...objecting, ...undoing, ...redirecting, ...blaming, ...taste, ...standing, ...vetoes }
const SHAPES = { ...shapes, answer: { points: -4, fits: answersNo } }

export type Sign = keyof typeof CUES | keyof typeof SHAPES
export type Points = Record<Sign, number>

export const POINTS = Object.fromEntries(
  Object.entries({ ...CUES, ...SHAPES }).map(([sign, { points }]) => [sign, points]),
) as Points

export const THRESHOLD = 7

/** Each further sign in favour counts for less, so that many faint ones do not outweigh a clear one. */
const FADE = 0.75

/** Signs that another one accounts for. In "No, it still fails!" the refusal and the "still" are about the failure. */
const EXPLAINS_AWAY: Partial<Record<Sign, Sign[]>> = {
  failure: ['refusal', 'negation', 'exasperation', 'insistence', 'presentState', 'remark', 'turn', 'doubt'],
  answer: ['refusal', 'leadingBan', 'negation'],
  contentment: ['refusal', 'leadingBan', 'negation'],
  leadingBan: ['opensSession'],
  newTask: ['should'],
  taskLimit: ['negation'],
}

/**
 * A first message is a task unless it has one of these. Looking no further also spares a one-message run
 * the 30 ms that compiling every cue takes.
 */
const FIRST_MESSAGE_CUES = [CUES.leadingBan, CUES.language, CUES.preference, CUES.omission, CUES.overreach]

export function signsIn(message: shapes.Message): Sign[] {
  const { all, stated } = message.clauses
  const isSaid = (cue: Cue): boolean => says(cue.stated ? stated : all, cue)
  if (message.first && !FIRST_MESSAGE_CUES.some(isSaid)) return ['opensSession']
  const found = [
    ...Object.entries(CUES).filter(([, cue]) => isSaid(cue)),
    ...Object.entries(SHAPES).filter(([, shape]) => shape.fits(message)),
  ].map(([sign]) => sign as Sign)
  const explained = found.flatMap(sign => EXPLAINS_AWAY[sign] ?? [])
  return found.filter(sign => !explained.includes(sign))
}

export function score(signs: readonly Sign[], points: Points = POINTS): number {
  return signs
    .map(sign => points[sign])
    .sort((a, b) => b - a)
    .reduce((sum, each, rank) => sum + (each > 0 ? each * FADE ** rank : each), 0)
}
