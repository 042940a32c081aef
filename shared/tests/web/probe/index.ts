import { z } from 'zod'
import { createLog } from '../../../src/host/log.ts'
import { registerVerbs } from '../../../src/host/verb-command.ts'
import { definePhrases } from '../../../src/messages/phrase.ts'
import { endpoint, serveCalls } from '../../../src/web/serve.ts'

const notes = ['<img src=x onerror=alert(1)>']

const endpoints = {
  list: endpoint(z.object({}), () => notes),
  add: endpoint(z.object({ note: z.string().max(10) }), ({ note }) => notes.push(note)),
}

export type Api = typeof endpoints

const say = definePhrases({ counted: ['There {n|is|are} {n note|notes}.', '共有 {n} 条笔记。'] })
const verbs = [{ name: 'count', description: 'count', run: () => say.counted({ n: notes.length }) }]

export function apply(ctx) {
  registerVerbs(ctx, { command: 'probe', description: 'A probe', defaultVerb: 'count', verbs }, {})
  serveCalls(ctx, createLog('probe', ctx), 'probe', endpoints)
}
