// The process that gets killed: the built plugin on the least of a host, since dsh itself takes a second to start.
// Usage: victim.ts CLI [PROMPT]. It plays one turn, says so on stdout, and lives until the queue is empty.
import fs from 'node:fs'
import { pathToFileURL } from 'node:url'

type Listener = (...args: unknown[]) => unknown

const [cli, prompt] = process.argv.slice(2)
const entry = pathToFileURL(`${import.meta.dirname}/../../packages/mindmemos/dist/index.js`).href
const { apply, Config } = await import(entry)
const listeners: Listener[] = []
const ctx = {
  on: (name: string, listener: Listener) => name === 'session/event' && listeners.push(listener),
  effect: (open: () => unknown) => open(),
  inject() {},
  provide() {},
}
fs.writeSync(1, 'loaded\n')
apply(ctx, Config['~standard'].validate({ cli }).value)

if (prompt) {
  const session = { id: prompt, header: {} }
  const events = {
    'turn/start': { turn: 1 },
    'user/message': { content: prompt, source: { kind: 'user' } },
    'assistant/message': { message: { content: 'ok' } },
    'turn/end': { turn: 1, reason: { kind: 'completed' } },
  }
  for (const [type, data] of Object.entries(events))
    for (const listener of listeners) listener(session, { type, data, time: Date.now() })
  fs.writeSync(1, 'ended\n')
}
