import type { JobEndEvent, MindEvent, ToolEvent, TurnEndEvent } from '@dsh-mind/shared/events/types'
import { readAct } from '../calls/read-act.ts'
import { type Act, isFailure } from '../calls/types.ts'
import type { Deps, Mind } from '../mind.ts'
import { failureBefore, type Run } from '../ledger.ts'
import { perceiveAct, perceiveHandIn } from './acts.ts'
import type { Contact } from './contact.ts'
import { hearCancel, hearFeedback, hearMessage, noteReply } from './ear.ts'
import { smell } from './nose.ts'
import type { Conduct } from '../turning.ts'

/** What the first six consciousnesses make of one event. */
export interface Perception {
  /** The main one first. */
  contacts: Contact[]
  act?: Act
  /** The failure that the act tried again. */
  earlier?: Run
  failure?: Conduct['failure']
}

const withoutNumbers = (error: string): string => error.replace(/\b(?:0x[\da-f]+|\d[\d.:]*)/gi, '')

function perceiveResult(mind: Mind, event: ToolEvent | JobEndEvent): Perception {
  const act = readAct(mind.acts, event)
  if (!act) return { contacts: [] }
  const earlier = failureBefore(mind.manas.ledger, act)
  const contact = perceiveAct(mind.manas.ledger, act)
  const smells = event.kind === 'tool' ? smell(mind.nose, act, event) : []

  const hasFailed = isFailure(act.outcome)
  const isSameError = withoutNumbers(earlier?.error ?? '') === withoutNumbers(act.error ?? '')
  return {
    contacts: [contact, ...smells],
    act,
    earlier,
    failure: hasFailed && earlier ? (isSameError ? 'same' : 'different') : undefined,
  }
}

function perceiveEnding(mind: Mind, { reason }: TurnEndEvent, { settings }: Deps): Contact {
  if (reason === 'interrupted' && settings.observeChat) return hearCancel()
  const handIn = reason === 'completed' ? perceiveHandIn(mind.manas.ledger) : undefined
  return handIn ?? { gate: 'mind', note: 'turn ended', valence: 0, force: 0, signs: [] }
}

export function toContacts(mind: Mind, event: MindEvent, deps: Deps): Perception {
  switch (event.kind) {
    case 'tool':
    case 'job-end':
      return perceiveResult(mind, event)
    case 'feedback':
      return { contacts: [hearFeedback(mind.dialogue, event)] }
    case 'message':
      if (event.author !== 'human') break
      return { contacts: [hearMessage(mind.dialogue, event.text)] }
    case 'assistant':
      noteReply(mind.dialogue, event.text)
      mind.dialogue.isWorking = event.calls.length > 0
      break
    case 'turn-end':
      mind.dialogue.isWorking = false
      return { contacts: [perceiveEnding(mind, event, deps)] }
    case 'turn-start':
      mind.dialogue.isWorking = false
      // The user may have edited files between turns, which is no surprise.
      mind.nose.reads = []
  }
  return { contacts: [] }
}
