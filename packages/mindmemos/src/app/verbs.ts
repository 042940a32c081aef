// The verbs of `/mindmemos` and `dsh-mindmemos`.
import { PhraseError, render, type Text } from '@dsh-mind/shared/messages/phrase'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { quoteTyped } from '@dsh-mind/shared/verbs/typed-input'
import type { FullReply, Origin, Progress, Verb, VerbTable } from '@dsh-mind/shared/verbs/verb'
import { checkupText, isHealthy, modelText, queueText, searchText, statusText } from '../core/reports.ts'
import { faults } from '../messages/faults.ts'
import { help } from '../messages/help.ts'
import { say } from '../messages/replies.ts'
import type { Actions } from './actions.ts'
import { DATA_VERBS } from './data-verbs.ts'
import { callerOf, countFlag } from './verb-input.ts'

const SEND_WAIT_MS = 600_000
const NOTE_WAIT_MS = 30_000

/** A bin is about to exit, so it waits for the outbox and reports what is left. */
async function afterSending(actions: Actions, done: Text, limitMs: number): Promise<FullReply> {
  const queue = await actions.drain(limitMs)
  const text = actions.hasServer ? say.andThen({ first: done, second: queueText(queue) }) : done
  return { text, json: { queue }, failed: queue.waiting + queue.parked > 0 }
}

function pauseVerb(name: 'pause' | 'resume'): Verb<Actions> {
  const paused = name === 'pause'
  return {
    name,
    usage: '[session]',
    description: help[name](),
    run({ words: [given] }, actions, origin) {
      const session = given ?? origin.session?.id
      if (!session) throw new PhraseError(faults.needsSession({ verb: name }))
      // "/mindmemos pause please" must not pause a session named "please" and leave this one stored.
      if (given && origin.session && given !== origin.session.id && !/\d/.test(given))
        throw new PhraseError(faults.notSessionId({ typed: quoteTyped(given), verb: name }))
      const isOwn = session === origin.session?.id
      actions.setPaused({ id: session }, paused)
      const done = paused ? 'paused' : 'resumed'
      const text = isOwn ? say[done]() : say[`${done}Other`]({ id: oneLine(session) })
      return { text, json: { session, paused } }
    },
  }
}

async function installModel({ model }: Actions, origin: Origin): Promise<void> {
  const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20)
  let bar: Progress | undefined
  try {
    await model.install((done, total) => {
      bar ??= origin.progress(say.downloading(), megabytes(total))
      bar.update(megabytes(done))
    }, origin.signal)
  } finally {
    bar?.stop()
  }
}

const verbs: Verb<Actions>[] = [
  {
    name: 'status',
    description: help.status(),
    async run(_, actions, { session, language }) {
      const status = await actions.status(session, language)
      return { text: statusText(status, actions.settingFiles()), json: status, failed: !status.store }
    },
  },
  {
    name: 'search',
    usage: '<words>',
    description: help.search(),
    flags: { 'top-k': { value: 'count', description: help.topK() } },
    takesText: true,
    async run(input, actions, origin) {
      if (!input.text) throw new PhraseError(faults.needsWords())
      const result = await actions.search(input.text, callerOf(actions, origin), countFlag(input, 'top-k', 100))
      return { text: searchText(result, actions.settingFiles()), json: result, failed: result.fault !== undefined }
    },
  },
  {
    name: 'remember',
    usage: '<text>',
    description: help.remember(),
    takesText: true,
    async run({ text }, actions, origin) {
      await actions.remember(text, callerOf(actions, origin))
      const masked = maskNotice(text)
      const done = render(masked) ? say.andThen({ first: say.remembered(), second: masked }) : say.remembered()
      return origin.session ? done : { ...(await afterSending(actions, done, NOTE_WAIT_MS)), failed: false }
    },
  },
  ...DATA_VERBS,
  {
    name: 'model',
    usage: '[install|remove|status]',
    description: help.model(),
    async run({ text }, actions, origin) {
      const action = text.toLowerCase() || 'status'
      if (action === 'install') await installModel(actions, origin)
      else if (action === 'remove') await actions.model.remove()
      else if (action !== 'status') throw new PhraseError(faults.badModelAction({ typed: quoteTyped(text) }))
      const status = actions.model.status()
      return { text: modelText(status), json: status, failed: status.state === 'failed' }
    },
  },
  pauseVerb('pause'),
  pauseVerb('resume'),
  {
    name: 'retry',
    description: help.retry(),
    async run(_, actions, { session }) {
      const n = await actions.retry()
      return session ? say.retrying({ n }) : afterSending(actions, say.retried({ n }), SEND_WAIT_MS)
    },
  },
  {
    name: 'push',
    description: help.push(),
    flags: { all: { description: help.all() } },
    async run({ flags }, actions, { session }) {
      const n = await actions.push(flags.all === true)
      return session ? say.pushing({ n }) : afterSending(actions, say.pushed({ n }), SEND_WAIT_MS)
    },
  },
  {
    name: 'doctor',
    description: help.doctor(),
    async run(_, actions) {
      const checkup = await actions.doctor()
      return { text: checkupText(checkup, actions.settingFiles()), json: checkup, failed: !isHealthy(checkup) }
    },
  },
]

export const VERBS: VerbTable<Actions> = {
  command: 'mindmemos',
  bin: 'dsh-mindmemos',
  description: help.command(),
  defaultVerb: 'status',
  json: true,
  verbs,
}
