// Applies one event to a mind: the senses, then manas, lessons and open commitments.
import type { MindEvent } from '@dsh-mind/shared/events/types'
import type { Act } from './calls/types.ts'
import { stir, stirBySign, weakenFactor } from './affect.ts'
import type { Sign } from './factors/signs.ts'
import { recordUserMessage } from './ledger-record.ts'
import { isAfterCorrection, lastCheck } from './ledger.ts'
import { creditDelegate, noteUserSpoke, observeManas } from './manas/observe.ts'
import { type Bias, BIASES, type Readings } from './manas/types.ts'
import { countContact, isWorthWarning, type Mind, updateReadings, type Deps } from './mind.ts'
import { type TimelinePoint, nextPoint } from './timeline-point.ts'
import { toContacts } from './senses/to-contacts.ts'
import { trackInterventions } from './interventions.ts'
import { updateLessons } from './lessons/update.ts'
import type { Contact } from './senses/contact.ts'
import type { Settings } from './settings.ts'
import { type Conduct, judgeTurnings, type Turning } from './turning.ts'

export interface Applied {
  act?: Act
  point?: TimelinePoint
}

function isObserved(event: MindEvent, { observeChat, observeTools }: Settings): boolean {
  if (event.kind === 'tool' || event.kind === 'job-end') return observeTools
  if (event.kind === 'feedback' || (event.kind === 'message' && event.author === 'human')) return observeChat
  return true
}

/** Warnings that are new, stronger or about something else than before. */
function renewedWarnings(before: Readings, after: Readings, settings: Settings): Bias[] {
  return BIASES.filter(bias => {
    const [was, is] = [before[bias], after[bias]]
    const isNews = is.level > was.level || (is.level === was.level && is.evidence !== was.evidence)
    return isNews && isWorthWarning(is.level, settings)
  })
}

function warningContact(mind: Mind, bias: Bias): Contact {
  const signs: Sign[] = [bias]
  if (bias === 'ignorance' && lastCheck(mind.manas.ledger)?.result === 'failed') signs.push('refutedClaim')
  if (bias === 'conceit' && isAfterCorrection(mind.manas.ledger)) signs.push('justified')
  return { gate: 'manas', note: mind.readings[bias].evidence, valence: 0, force: 0, signs }
}

function settle(mind: Mind, conduct: Conduct, now: number, { halfLifeMs }: Settings): Turning[] {
  const settled = judgeTurnings(mind.turnings, conduct)
  for (const { status, affliction } of settled) {
    stirBySign(mind.affect, status === 'honoured' ? 'honoured' : 'lapsed', now, halfLifeMs)
    if (status === 'honoured') weakenFactor(mind.affect, affliction, 0.5)
  }
  return settled
}

export function applyEvent(mind: Mind, event: MindEvent, deps: Deps): Applied {
  const { settings } = deps
  if (!isObserved(event, settings)) return {}
  // When the chat is not observed, the start of a turn is the only sign that the user has spoken.
  if (event.kind === 'turn-start' && !settings.observeChat) {
    noteUserSpoke(mind.manas)
    recordUserMessage(mind.manas.ledger, false)
  }
  const perception = toContacts(mind, event, deps)
  const { act, earlier, failure } = perception

  const before = mind.readings
  observeManas(mind.manas, event, { act, isCorrection: perception.contacts[0]?.signs.includes('corrected') })
  // Most steps are a bare tool call, which says nothing until its result comes.
  if (event.kind === 'assistant' && !event.text) return {}
  updateReadings(mind)
  trackInterventions(mind, event, settings)
  const raised = renewedWarnings(before, mind.readings, settings).map(bias => warningContact(mind, bias))

  if (event.kind === 'assistant' && raised[0]) countContact(mind, 'mind', raised[0].note)

  const contacts = [...perception.contacts, ...raised]
  for (const contact of contacts) {
    countContact(mind, contact.gate, contact.note)
    stir(mind.affect, contact, event.time, settings.halfLifeMs)
  }
  const signs = [
    ...contacts.flatMap(contact => contact.signs),
    ...updateLessons(mind, event, { act, earlier, contacts }, deps),
  ]
  const [main] = contacts
  if (!main) return {}

  const cleared = BIASES.filter(
    bias => isWorthWarning(before[bias].level, settings) && !isWorthWarning(mind.readings[bias].level, settings),
  )
  // Only the agent's actions can honour a commitment, so skip user messages.
  const isConduct = act !== undefined || event.kind === 'turn-end' || raised.length > 0
  const turnings = isConduct ? settle(mind, { act, signs, failure, cleared }, event.time, settings) : []
  return { act, point: nextPoint(mind, { at: event.time, gate: main.gate, note: main.note, turnings }, settings) }
}

/** A subagent's check counts for whoever delegated to it, and so does its edit. */
export function applyDelegatedAct(parent: Mind, act: Act): void {
  if (!act.execution && act.edits.length === 0) return
  creditDelegate(parent.manas, act)
  updateReadings(parent)
}
