// The verbs of `/mindmemos` and `dsh-mindmemos`.
import { oneLine } from '@dsh-mind/shared/text/clip'
import type { Origin, Reply, Verb, VerbTable } from '@dsh-mind/shared/verbs/verb'
import { checkupText, isHealthy, queueText, searchText, statusText } from '../core/reports.ts'
import type { Actions } from './actions.ts'
import type { Caller } from './deps.ts'

const SEND_WAIT_MS = 600_000
const NOTE_WAIT_MS = 30_000

/** Not every system tells a bin where it was typed, which matters only when projects are kept apart. */
function callerOf(actions: Actions, origin: Origin): Caller {
  try {
    return origin.session ?? { cwd: origin.folder() }
  } catch (error) {
    if (actions.perProject) throw error
    return {}
  }
}

/** A bin is about to exit, so it waits for the outbox and reports what is left. */
async function afterSending(actions: Actions, done: string, limitMs: number): Promise<Exclude<Reply, string>> {
  const { queue, hasServer } = await actions.drain(limitMs)
  const text = hasServer ? `${done}. Queue: ${queueText(queue)}` : done
  return { text, json: { queue }, failed: queue.waiting + queue.parked > 0 }
}

function pauseVerb(name: string, paused: boolean, effect: string): Verb<Actions> {
  return {
    name,
    usage: '[session]',
    description: `${paused ? 'stop' : 'go back to'} storing and searching for a session`,
    run({ words: [given] }, actions, origin) {
      const session = origin.session?.id ?? given
      if (!session) throw new Error(`${name} needs the id of a session`)
      actions.setPaused(session, paused)
      const done = paused ? 'Paused' : 'Resumed'
      const text = origin.session ? `${done}: this session is ${effect}` : `${done} session ${oneLine(session)}`
      return { text, json: { session, paused } }
    },
  }
}

const verbs: Verb<Actions>[] = [
  {
    name: 'status',
    description: 'show the backend, the queue, the last error and the latest recall',
    run(_, actions, { session }) {
      const status = actions.status(session?.id)
      return { text: statusText(status), json: status, failed: !status.store }
    },
  },
  {
    name: 'search',
    usage: '<words>',
    description: 'search memory, and show the ids of the hits',
    flags: { 'top-k': { value: 'count', description: 'how many hits at most (default: the topK option)' } },
    takesText: true,
    async run({ text, flags: { 'top-k': topK } }, actions, origin) {
      if (!text) throw new Error('search needs the words to look for')
      if (topK !== undefined && !/^(?:[1-9]\d?|100)$/.test(String(topK)))
        throw new Error('--top-k must be a whole number from 1 to 100')
      const result = await actions.search(text, callerOf(actions, origin), Number(topK) || undefined)
      return { text: searchText(result), json: result, failed: result.fault !== undefined }
    },
  },
  {
    name: 'remember',
    usage: '<text>',
    description: 'store a note as your own words',
    takesText: true,
    async run({ text }, actions, origin) {
      actions.remember(text, callerOf(actions, origin))
      if (origin.session) return 'Remembered'
      return { ...(await afterSending(actions, 'Remembered', NOTE_WAIT_MS)), failed: false }
    },
  },
  {
    name: 'forget',
    usage: '<ids>',
    description: 'remove memories or parked turns',
    takesText: true,
    async run({ text }, actions, { command }) {
      const ids = text.split(/[\s,]+/).filter(Boolean)
      if (ids.length === 0) throw new Error(`forget needs the id of a memory; \`${command} search TEXT\` shows ids`)
      await actions.forget(ids)
      return { text: `Forgot ${oneLine(ids.join(', '))}`, json: { forgotten: ids } }
    },
  },
  pauseVerb('pause', true, 'neither stored nor searched, until `/mindmemos resume`'),
  pauseVerb('resume', false, 'stored and searched again'),
  {
    name: 'retry',
    description: 'send the queue now, parked turns included',
    run(_, actions, { session }) {
      const turns = `${actions.retry()} parked turn(s)`
      if (session) return `Sending now, with ${turns} back in the queue`
      return afterSending(actions, `Tried again, with ${turns}`, SEND_WAIT_MS)
    },
  },
  {
    name: 'push',
    description: 'upload the turns kept under `backend: local`, and those over a week old',
    run(_, actions, { session }) {
      const turns = `${actions.push()} held turn(s)`
      if (session) return `Sending now, with ${turns} added to the queue`
      return afterSending(actions, `Released ${turns}`, SEND_WAIT_MS)
    },
  },
  {
    name: 'doctor',
    description: 'run a real search, and name the cause and the fix of a fault',
    async run(_, actions) {
      const checkup = await actions.doctor()
      return { text: checkupText(checkup), json: checkup, failed: !isHealthy(checkup) }
    },
  },
]

export const VERBS: VerbTable<Actions> = {
  command: 'mindmemos',
  bin: 'dsh-mindmemos',
  description: 'Show, search and steer long-term memory',
  defaultVerb: 'status',
  json: true,
  verbs,
}
