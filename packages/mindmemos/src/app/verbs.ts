// The verbs of `/mindmemos` and `dsh-mindmemos`.
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { quoteTyped } from '@dsh-mind/shared/verbs/typed-input'
import type { FullReply, Origin, Progress, Verb, VerbTable } from '@dsh-mind/shared/verbs/verb'
import { checkupText, isHealthy, modelText, queueText, searchText, statusText } from '../core/reports.ts'
import type { Actions } from './actions.ts'
import { DATA_VERBS } from './data-verbs.ts'
import { callerOf, countFlag } from './verb-input.ts'

const SEND_WAIT_MS = 600_000
const NOTE_WAIT_MS = 30_000

/** A bin is about to exit, so it waits for the outbox and reports what is left. */
async function afterSending(actions: Actions, done: string, limitMs: number): Promise<FullReply> {
  const queue = await actions.drain(limitMs)
  const text = actions.hasServer ? `${done}. Queue: ${queueText(queue)}` : done
  return { text, json: { queue }, failed: queue.waiting + queue.parked > 0 }
}

function pauseVerb(name: string, paused: boolean, effect: string): Verb<Actions> {
  return {
    name,
    usage: '[session]',
    description: `${paused ? 'stop' : 'go back to'} storing and searching for a session`,
    run({ words: [given] }, actions, origin) {
      const session = given ?? origin.session?.id
      if (!session) throw new Error(`${name} needs the id of a session`)
      const isOwn = session === origin.session?.id
      actions.setPaused({ id: session }, paused)
      const done = paused ? 'Paused' : 'Resumed'
      const text = isOwn ? `${done}: this session is ${effect}` : `${done} session ${oneLine(session)}`
      return { text, json: { session, paused } }
    },
  }
}

async function installModel({ model }: Actions, origin: Origin): Promise<void> {
  const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20)
  let bar: Progress | undefined
  try {
    await model.install((done, total) => {
      bar ??= origin.progress('Downloading (MB)', megabytes(total))
      bar.update(megabytes(done))
    }, origin.signal)
  } finally {
    bar?.stop()
  }
}

const verbs: Verb<Actions>[] = [
  {
    name: 'status',
    description: 'show the backend, the queue, the last error and the latest recall',
    async run(_, actions, { session }) {
      const status = await actions.status(session)
      return { text: statusText(status), json: status, failed: !status.store }
    },
  },
  {
    name: 'search',
    usage: '<words>',
    description: 'search memory, and show the ids of the hits',
    flags: { 'top-k': { value: 'count', description: 'how many hits at most (default: the topK option)' } },
    takesText: true,
    async run(input, actions, origin) {
      if (!input.text) throw new Error('search needs the words to look for')
      const result = await actions.search(input.text, callerOf(actions, origin), countFlag(input, 'top-k', 100))
      return { text: searchText(result), json: result, failed: result.fault !== undefined }
    },
  },
  {
    name: 'remember',
    usage: '<text>',
    description: 'store a note as your own words',
    takesText: true,
    async run({ text }, actions, origin) {
      await actions.remember(text, callerOf(actions, origin))
      const done = ['Remembered', maskNotice(text).replace(/\.$/, '')].filter(Boolean).join('. ')
      return origin.session ? done : { ...(await afterSending(actions, done, NOTE_WAIT_MS)), failed: false }
    },
  },
  ...DATA_VERBS,
  {
    name: 'model',
    usage: '[install|remove|status]',
    description: 'download the model for search by meaning and turn it on, or turn it off',
    async run({ text }, actions, origin) {
      const action = text.toLowerCase() || 'status'
      if (action === 'install') await installModel(actions, origin)
      else if (action === 'remove') await actions.model.remove()
      else if (action !== 'status') throw new Error(`model has no ${quoteTyped(text)}; write install, remove or status`)
      const status = actions.model.status()
      return { text: modelText(status), json: status, failed: status.state === 'failed' }
    },
  },
  pauseVerb('pause', true, 'neither stored nor searched, until `/mindmemos resume`'),
  pauseVerb('resume', false, 'stored and searched again'),
  {
    name: 'retry',
    description: 'send the queue now, parked turns included',
    async run(_, actions, { session }) {
      const turns = `${await actions.retry()} parked turn(s)`
      if (session) return `Sending now, with ${turns} back in the queue`
      return afterSending(actions, `Tried again, with ${turns}`, SEND_WAIT_MS)
    },
  },
  {
    name: 'push',
    description: 'upload the turns kept under `backend: local`, and those over a week old',
    flags: { all: { description: 'also the turns that wait for another `cli`' } },
    async run({ flags }, actions, { session }) {
      const turns = `${await actions.push(flags.all === true)} held turn(s)`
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
