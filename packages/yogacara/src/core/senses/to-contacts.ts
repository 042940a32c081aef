import type { JobEndEvent, MindEvent, ToolEvent, TurnEndEvent } from '@dsh-mind/shared/events/types'
import { readAct } from '../calls/read-act.ts'
import type { Act } from '../calls/types.ts'
import type { Mind, Surroundings } from '../mind.ts'
import { bearsOn, cueOf, readRequest } from '../lessons/cues.ts'
import { noteUserTurn, struggleOf, trackStruggles } from '../lessons/fixes.ts'
import type { Seed } from '../lessons/seed.ts'
import { isSetback, perceiveAct, perceiveHandIn } from './acts.ts'
import type { Contact } from './contact.ts'
import { hearCancel, hearFeedback, hearMessage, noteReply } from './ear.ts'
import { smell } from './nose.ts'
import type { Conduct } from '../turning.ts'

const MAX_FILES_RECALLED = 5

/** What the first six consciousnesses make of one event. */
export interface Perception {
  /** The main one first. */
  contacts: Contact[]
  /** The seeds whose lessons bear on it. */
  recalled: Seed[]
  act?: Act
  failure?: Conduct['failure']
  isFreshSetback?: boolean
}

const withoutNumbers = (error: string): string => error.replace(/\b(?:0x[\da-f]+|\d[\d.:]*)/gi, '')

function recall(situations: (string | undefined)[], label: string, { storehouse }: Surroundings): Seed[] {
  const seeds = situations.flatMap(situation =>
    situation ? storehouse.lessonsFor([cueOf(situation)]).filter(seed => bearsOn(seed, situation, label)) : [],
  )
  return seeds.filter((seed, index) => seeds.findIndex(other => other.situation === seed.situation) === index)
}

/** A lesson on a file also bears on a command that reads or changes it. */
function situationsOf({ situation, reads, edits }: Act): string[] {
  const files = [...reads, ...edits.map(({ path }) => path)].filter(path => !situation.endsWith(`:${path}`))
  return [situation, ...files.slice(0, MAX_FILES_RECALLED).map(path => `read:${path}`)]
}

function perceiveResult(mind: Mind, event: ToolEvent | JobEndEvent, around: Surroundings): Perception {
  const act = readAct(mind.acts, event)
  if (!act) return { contacts: [], recalled: [] }
  const earlier = struggleOf(mind.struggles, act)
  const contact = perceiveAct(mind.course, act, earlier?.failures ?? 0)
  contact.fix = trackStruggles(mind.struggles, act)
  const smells = event.kind === 'tool' ? smell(mind.nose, act, event) : []

  const hasFailed = isSetback(act)
  if (hasFailed || mind.struggles.every(({ situation }) => situation !== mind.focus)) mind.focus = act.situation
  const isSameError = withoutNumbers(earlier?.error ?? '') === withoutNumbers(act.error ?? '')
  return {
    contacts: [contact, ...smells],
    recalled: recall([...situationsOf(act), ...smells.map(({ situation }) => situation)], act.label, around),
    act,
    failure: hasFailed && earlier ? (isSameError ? 'same' : 'different') : undefined,
    isFreshSetback: hasFailed && !earlier,
  }
}

function perceiveWords(mind: Mind, contact: Contact, text: string, around: Surroundings): Perception {
  if (contact.signs.includes('corrected')) mind.course.afterCorrection = true
  const request = readRequest(text)
  const named = around.storehouse.lessonsFor(request.cues).filter(seed => request.names(seed))
  return { contacts: [contact], recalled: [...recall([contact.situation], '', around), ...named] }
}

function perceiveEnding(mind: Mind, { reason }: TurnEndEvent, { settings }: Surroundings): Contact {
  if (reason === 'interrupted' && settings.observeChat) return hearCancel()
  const handIn = reason === 'completed' ? perceiveHandIn(mind.course) : undefined
  return handIn ?? { gate: 'mind', note: 'turn ended', valence: 0, force: 0, signs: [] }
}

export function perceive(mind: Mind, event: MindEvent, around: Surroundings): Perception {
  switch (event.kind) {
    case 'tool':
    case 'job-end':
      return perceiveResult(mind, event, around)
    case 'feedback':
      return perceiveWords(mind, hearFeedback(mind.dialogue, event), event.text, around)
    case 'message':
      if (event.author !== 'human') break
      noteUserTurn(mind.struggles)
      return perceiveWords(mind, hearMessage(mind.dialogue, event.text), event.text, around)
    case 'assistant':
      noteReply(mind.dialogue, event.text)
      mind.dialogue.isWorking = event.calls.length > 0
      break
    case 'turn-end':
      mind.dialogue.isWorking = false
      return { contacts: [perceiveEnding(mind, event, around)], recalled: [] }
    case 'turn-start':
      mind.dialogue.isWorking = false
      mind.wasHeldBack = false
      // The user may have edited files between turns, which is no surprise.
      mind.nose.reads = []
      break
    case 'compaction':
      mind.lessons.told = []
  }
  return { contacts: [], recalled: [] }
}
