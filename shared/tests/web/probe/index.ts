import { z } from 'zod'
import { createLog } from '../../../src/host/log.ts'
import { endpoint, serveCalls } from '../../../src/web/serve.ts'

const notes = ['<img src=x onerror=alert(1)>']

const endpoints = {
  list: endpoint(z.object({}), () => notes),
  add: endpoint(z.object({ note: z.string().max(10) }), ({ note }) => notes.push(note)),
}

export type Api = typeof endpoints

export function apply(ctx) {
  serveCalls(ctx, createLog('probe', ctx), 'probe', endpoints)
}
