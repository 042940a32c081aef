// What `self_transform` and `self_appraise` do to a mind. Neither lowers a level; only later actions can.
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import * as z from 'zod'
import { feelingOf, stir, stirBySign, stirFactor } from './affect.ts'
import { factorById, FACTORS, withoutAccents } from './factors/factors.ts'
import type { Sign } from './factors/signs.ts'
import { countContact, type Deps, type Mind } from './mind.ts'
import { type TimelinePoint, nextPoint } from './timeline-point.ts'
import { WISDOMS } from './names.ts'
import { type Imprint, MAX_LESSON_CHARS, type Storehouse } from './lessons/seed.ts'
import { resolveSituation } from './lessons/typed-situation.ts'
import type { Settings } from './settings.ts'
import { counterMoveOf, findAffliction, isBias, namesOf, pledge, REMEDIES, wisdomOf } from './turning.ts'

const MAX_PRACTICE_CHARS = 200
const VALENCES = { favorable: 1, adverse: -1, neutral: 0 }
const NATURE_SIGNS = { parikalpita: 'imagined', paratantra: 'inferred', parinispanna: 'verified' } satisfies Record<
  string,
  Sign
>

export const transformInput = z.object({ affliction: z.string(), practice: z.string().optional() })

export const appraiseInput = z.object({
  gate: z.enum(['eye', 'ear', 'nose', 'tongue', 'body']),
  situation: z.string().regex(/\S/),
  outcome: z.enum(['favorable', 'adverse', 'neutral']),
  intensity: z.number().min(0).max(1).default(0.5),
  note: z.string().optional(),
  nature: z.enum(['parikalpita', 'paratantra', 'parinispanna']).optional(),
})

export type Commitment = z.output<typeof transformInput>
export type Appraisal = z.output<typeof appraiseInput>

function remedyFor(affliction: string, { readings }: Mind): { practice: string; test: string } {
  if (isBias(affliction))
    return { practice: counterMoveOf(affliction, readings[affliction]), test: REMEDIES[affliction].test }
  const antidote = factorById(factorById(affliction)?.antidote)?.english ?? ''
  return { practice: `act with ${antidote}`, test: `what you do next shows ${antidote}` }
}

export function transform(
  mind: Mind,
  input: Commitment,
  at: number,
  settings: Settings,
): { reply: string; point: TimelinePoint } {
  const affliction = findAffliction(excerpt(input.affliction, 80))
  if (!affliction) {
    const factors = FACTORS.flatMap(({ id, antidote }) => (antidote ? [id] : []))
    throw new Error(`affliction must be atma-drsti, atma-moha, atma-mana, atma-sneha or one of: ${factors.join(', ')}`)
  }
  const remedy = remedyFor(affliction, mind)
  const practice = excerpt(input.practice ?? '', MAX_PRACTICE_CHARS) || remedy.practice
  const turning = pledge(mind.turnings, affliction, practice, at)
  countContact(mind, 'mind', practice)

  const [from, to] = [namesOf(affliction), WISDOMS[wisdomOf(affliction)]]
  const turn = settings.awareness === 'felt' ? '' : ` (${from.chinese} ${from.english} → ${to.chinese} ${to.english})`
  return {
    reply: `Commitment recorded${turn}. Nothing is lowered by this call. It is honoured when ${remedy.test}, and lapses otherwise.`,
    point: nextPoint(mind, { at, gate: 'mind', note: practice, turnings: [turning] }, settings),
  }
}

/** The seed that an appraisal leaves. It is stored before the mind is touched, so a failed write changes nothing. */
export function imprintOf(mind: Mind, input: Appraisal, at: number, storehouse: Storehouse): Imprint {
  const text = excerpt(input.note ?? '', MAX_LESSON_CHARS)
  return {
    situation: resolveSituation(input.situation, mind.acts, storehouse),
    valence: VALENCES[input.outcome] * input.intensity,
    force: input.intensity / 2,
    at,
    lesson: text ? { text, author: 'agent' } : undefined,
  }
}

function factorsNamedIn(note: string): string[] {
  const words = new Set(withoutAccents(note.toLowerCase()).split(/[^\p{L}]+/u))
  return FACTORS.filter(({ id, chinese, english }) => [id, chinese, english].some(name => words.has(name))).map(
    ({ id }) => id,
  )
}

export function appraise(mind: Mind, input: Appraisal, imprint: Imprint, { settings }: Deps): TimelinePoint {
  const { gate, intensity, nature } = input
  const { situation, valence, at } = imprint
  const note = `appraised ${situation} as ${input.outcome}`
  const lowers = valence < 0 && valence < feelingOf(mind.affect, at, settings.halfLifeMs).valence
  const tone = lowers ? { valence, force: imprint.force } : { valence: 0, force: 0 }
  stir(mind.affect, { gate, note, ...tone, signs: [] }, at, settings.halfLifeMs)
  if (nature) stirBySign(mind.affect, NATURE_SIGNS[nature], at, settings.halfLifeMs)
  for (const id of factorsNamedIn(imprint.lesson?.text ?? ''))
    stirFactor(mind.affect, id, intensity, at, settings.halfLifeMs)
  countContact(mind, gate, note)
  countContact(mind, 'storehouse', situation)
  return nextPoint(mind, { at, gate, note, turnings: [] }, settings)
}
