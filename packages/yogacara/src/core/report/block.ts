import { digest } from '@dsh-mind/shared/text/digest'
import { isDistressed } from '../affect.ts'
import type { Bias, Reading } from '../manas/types.ts'
import { type Deps, isRunaway, type Mind, NO_BLOCK, warningsOf } from '../mind.ts'
import type { Seed } from '../lessons/seed.ts'
import type { Settings } from '../settings.ts'
import { classicalLines, evidenceLine, seedLines, warningLines } from './classical.ts'
import { plainEvidence, plainLessons, plainLines, plainWarning } from './plain.ts'
import { dayOf, tagged } from './wording.ts'

export const ONE_MORE_STEP = 'You have one more step.'

const ANSWER_AGAIN =
  'Run the check now, or correct the claim. Then give your whole answer again, since only your last message may be shown.'

const STOP_AND_REPORT =
  'This has gone on too long. Make no more attempts: tell the user what you tried, what still fails and what you need.'

const RUNAWAY = digest(STOP_AND_REPORT)

/** Ends an earlier block in a preset where blocks stay in the history as messages. */
export const CLEARED_BLOCK = tagged(['Nothing stands out now.'])

/** Read again each time, so that a lesson which the user edits or forgets leaves the prompt at once. */
function lessonsAtHand(mind: Mind, { storehouse }: Deps): Seed[] {
  return mind.lessons.atHand.flatMap(({ seed }) => {
    const stored = storehouse.find(seed.situation)
    return stored?.lesson ? [{ ...stored, ...seed }] : []
  })
}

/** A fix comes back only with its own failure, so here its seed is shown without it. */
function withFocus(seeds: Seed[], mind: Mind, { storehouse }: Deps): Seed[] {
  const seed = seeds.some(({ situation }) => situation === mind.focus) ? undefined : storehouse.find(mind.focus)
  const focus = seed?.lesson?.author === 'fix' ? { ...seed, lesson: undefined } : seed
  return focus && (focus.count > 1 || focus.lesson) ? [focus, ...seeds] : seeds
}

function render(mind: Mind, warnings: Bias[], seeds: Seed[], now: number, deps: Deps): string {
  const write = deps.settings.awareness === 'felt' ? plainLines : classicalLines
  const lines = write(mind, warnings, seeds, now, deps)
  return lines.length > 0 ? tagged(lines) : CLEARED_BLOCK
}

/** The agent has had the whole block already, so the request to stop comes with the evidence alone. */
function renderRunaway({ readings: { view } }: Mind, { awareness }: Settings): string {
  return tagged([awareness === 'felt' ? plainEvidence('view', view) : evidenceLine('view', view), STOP_AND_REPORT])
}

/** Lessons on calm work come without the feeling and the factors, which would double their cost. */
function renderLessons(seeds: Seed[], now: number, { settings, utcOffsetMs }: Deps): string {
  return tagged(settings.awareness === 'felt' ? plainLessons(seeds) : seedLines(seeds, now, utcOffsetMs))
}

/** Without the warning that an extra step has carried. */
export const unsentWarnings = (mind: Mind, settings: Settings): Bias[] =>
  warningsOf(mind, settings).filter(bias => digest(mind.readings[bias].evidence) !== mind.interventions.sentInStep)

/** The state as it is this instant, also when it is calm. */
export const reflection = (mind: Mind, more: Seed[], now: number, deps: Deps): string =>
  render(
    mind,
    warningsOf(mind, deps.settings),
    more.length > 0 ? more : withFocus(lessonsAtHand(mind, deps), mind, deps),
    now,
    deps,
  )

/**
 * What the prompt holds: nothing, unless there is a warning, sustained distress or a lesson at hand.
 * The text is kept, numbers and all, until its meaning changes, since each new text is another message to pay for.
 */
export function currentBlock(mind: Mind, now: number, deps: Deps): Mind['block'] {
  const { settings, utcOffsetMs } = deps
  if (settings.awareness === 'silent' || !settings.promptSection) return NO_BLOCK
  // In a runaway the evidence may change at every step, and the request to stop does not.
  if (isRunaway(mind))
    return mind.block.meaning === RUNAWAY
      ? mind.block
      : { ...NO_BLOCK, text: renderRunaway(mind, settings), meaning: RUNAWAY }
  const warnings = unsentWarnings(mind, settings)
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
  if (meaning === mind.block.meaning) return mind.block
  const text = isTroubled ? render(mind, warnings, seeds, now, deps) : renderLessons(seeds, now, deps)
  return { text, meaning, hasLesson: seeds.some(({ lesson }) => lesson) }
}

export function extraStepMessage(kind: 'claim' | 'unfinished', reading: Reading, { awareness }: Settings): string {
  const warning = awareness === 'felt' ? [plainWarning('ignorance', reading)] : warningLines('ignorance', reading)
  return `${tagged(warning)}\n${ONE_MORE_STEP}${kind === 'claim' ? ` ${ANSWER_AGAIN}` : ''}`
}
