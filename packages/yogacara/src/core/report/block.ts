import { digest } from '@dsh-mind/shared/text/digest'
import { isDistressed } from '../affect.ts'
import { unbackedClaim } from '../manas/manas.ts'
import { type Mind, NO_BLOCK, type Deps, warningsOf } from '../mind.ts'
import type { Seed } from '../lessons/seed.ts'
import type { Settings } from '../settings.ts'
import { classicalLines, warningLines } from './classical.ts'
import { plainLines, plainWarning } from './plain.ts'
import { dayOf, tagged } from './wording.ts'

const ANSWER_AGAIN =
  'You have one more step. Run the check now, or correct the claim. Then give your whole answer again, since only your last message may be shown.'

/** Ends an earlier block in a preset where blocks stay in the history as messages. */
export const CLEARED_BLOCK = tagged(['Nothing stands out now.'])

/** Read again each time, so that a lesson which the user edits or forgets leaves the prompt at once. */
function lessonsAtHand(mind: Mind, { storehouse }: Deps): Seed[] {
  return mind.lessons.atHand.flatMap(({ seed }) => {
    const stored = storehouse.find(seed.situation)
    return stored?.lesson ? [{ ...stored, ...seed }] : []
  })
}

function withFocus(seeds: Seed[], mind: Mind, { storehouse }: Deps): Seed[] {
  const focus = seeds.some(({ situation }) => situation === mind.focus) ? undefined : storehouse.find(mind.focus)
  return focus && (focus.count > 1 || focus.lesson) ? [focus, ...seeds] : seeds
}

function render(mind: Mind, seeds: Seed[], now: number, deps: Deps): string {
  if (deps.settings.awareness !== 'felt') return tagged(classicalLines(mind, seeds, now, deps))
  const lines = plainLines(mind, seeds, now, deps)
  return lines.length > 0 ? tagged(lines) : CLEARED_BLOCK
}

/** The state as it is this instant, also when it is calm. */
export const reflection = (mind: Mind, more: Seed[], now: number, deps: Deps): string =>
  render(mind, more.length > 0 ? more : withFocus(lessonsAtHand(mind, deps), mind, deps), now, deps)

/**
 * What the prompt holds: nothing, unless there is a warning, sustained distress or a lesson at hand.
 * The text is kept, numbers and all, until its meaning changes, since each new text is another message to pay for.
 */
export function currentBlock(mind: Mind, now: number, deps: Deps): Mind['block'] {
  const { settings, utcOffsetMs } = deps
  if (settings.awareness === 'silent' || !settings.promptSection) return NO_BLOCK
  const warnings = warningsOf(mind, settings)
  const isTroubled = warnings.length > 0 || isDistressed(mind.affect, now, settings.halfLifeMs)
  const atHand = lessonsAtHand(mind, deps)
  if (!isTroubled && atHand.length === 0) return NO_BLOCK

  const seeds = isTroubled ? withFocus(atHand, mind, deps) : atHand
  const meaning = digest(
    JSON.stringify([
      settings.awareness,
      settings.promptMaxFactors,
      isTroubled,
      warnings.map(bias => [bias, mind.readings[bias].evidence]),
      seeds.flatMap(({ lesson }) => lesson?.text ?? []).sort(),
      mind.turnings.slice(-1).map(({ affliction, practice, status, at }) => [affliction, practice, status, at]),
      dayOf(now, utcOffsetMs),
    ]),
  )
  return meaning === mind.block.meaning
    ? mind.block
    : { text: render(mind, seeds, now, deps), meaning, hasLesson: seeds.some(({ lesson }) => lesson) }
}

/** The message for one more step, when a turn is about to end on a claim that no check backs. Once a turn. */
export function holdBack(mind: Mind, { verifyClaims, observeTools, awareness }: Settings): string | undefined {
  if (!verifyClaims || !observeTools || awareness === 'silent' || mind.wasHeldBack) return undefined
  const evidence = unbackedClaim(mind.manas)
  if (!evidence) return undefined
  mind.wasHeldBack = true
  const warning = awareness === 'felt' ? [plainWarning('ignorance', evidence)] : warningLines('ignorance', evidence)
  return `${tagged(warning)}\n${ANSWER_AGAIN}`
}
