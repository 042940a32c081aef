// What is done about a warning besides showing it: the one extra step, ending a runaway, and the user's dismissal.
import type { MindEvent } from '@dsh-mind/shared/events/types'
import { digest } from '@dsh-mind/shared/text/digest'
import { extraStepReason } from './manas/manas.ts'
import type { Bias } from './manas/types.ts'
import { isDismissed, isRunaway, type Mind, updateReadings, warningKey, warningsOf } from './mind.ts'
import { extraStepMessage } from './report/block.ts'
import type { Settings } from './settings.ts'
import { pushBounded } from './text.ts'

const MAX_DISMISSED = 64
const MAX_ROUNDS = 8

/** Call it once the readings are up to date. */
export function trackInterventions(mind: Mind, event: MindEvent, settings: Settings): void {
  const state = mind.interventions
  if (event.kind === 'turn-start') state.hadExtraStep = false
  if (event.kind === 'compaction') state.sentInStep = undefined
  // When the chat is not observed, the start of a turn is the only sign that the user has spoken.
  const isNewRequest =
    event.kind === 'message'
      ? event.author === 'human' || event.author === 'delegator'
      : event.kind === 'turn-start' && !settings.observeChat
  if (isNewRequest || !warningsOf(mind, settings).includes('view')) state.loopSteps = undefined
  else if (event.kind === 'tool') state.loopSteps = (state.loopSteps ?? -1) + 1
}

export const mustStop = ({ interventions: { loopSteps = 0 } }: Mind, { stopAfterSteps }: Settings): boolean =>
  stopAfterSteps > 0 && loopSteps >= stopAfterSteps

/** The message for one more step, when a turn is about to end in mid-work or on a claim that no check backs. */
export function takeExtraStep(mind: Mind, settings: Settings): string | undefined {
  const state = mind.interventions
  if (!settings.verifyClaims || settings.awareness === 'silent') return undefined
  const reason = extraStepReason(mind.manas)
  if (!reason || isDismissed(mind, 'ignorance', reason.reading.subject)) return undefined
  // An agent that was just asked to stop is not asked to go on.
  if (reason.kind === 'unfinished' && isRunaway(mind)) return undefined
  // The same fault after the extra step is a new warning, which the next block shows.
  state.sentInStep = state.hadExtraStep ? undefined : digest(reason.reading.evidence)
  if (state.hadExtraStep) return undefined
  state.hadExtraStep = true
  return extraStepMessage(reason.kind, reason.reading, settings)
}

/** Silences the present warnings, or one of them, for the rest of the session. Returns those that it cleared. */
export function dismiss(mind: Mind, settings: Settings, only?: Bias): Bias[] {
  const state = mind.interventions
  const standing = (): Bias[] => warningsOf(mind, settings).filter(bias => !only || bias === only)
  const biases = standing()
  // A weaker warning of the same bias may stand behind the one that is shown.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const bias of standing())
      pushBounded(state.dismissed, warningKey(bias, mind.readings[bias].subject), MAX_DISMISSED)
    updateReadings(mind)
  }
  if (biases.includes('view')) state.loopSteps = undefined
  // The same failures would otherwise keep the block in the prompt, as distress.
  if (biases.length > 0) mind.affect.strain = 0
  return biases
}
