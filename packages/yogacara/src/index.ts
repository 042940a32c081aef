import { lastAssistantMessage } from '@dsh-mind/shared/host/history'
import { createLog } from '@dsh-mind/shared/host/log'
import { createTasks } from '@dsh-mind/shared/host/tasks'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { storagePath } from '@dsh-mind/shared/storage/paths'
import { serveCalls } from '@dsh-mind/shared/web/serve'
import { createCitta } from './host/service.ts'
import { NAME, type Options } from './config.ts'
import { createEngine } from './app/engine.ts'
import { createCalls } from './host/web.ts'
import { registerSelfCommand } from './host/command.ts'
import { connectHooks } from './host/hooks.ts'
import { registerTools } from './host/tools.ts'
import { createAlaya } from './store/alaya.ts'
import { createLiveSessions } from './app/live-sessions.ts'

export type { Citta, SeedView } from './host/service.ts'
export { Config, type Options } from './config.ts'
export type { SelfState } from './core/self-state.ts'

export const name = NAME

export function apply(ctx: HostContext, options: Options): void {
  const { domain, maxSeeds, seedHalfLifeMs, flushIntervalMs } = options
  const log = createLog(name, ctx)
  const tasks = createTasks(log)
  const file = storagePath(name, `${domain}.sqlite`)
  const alaya = createAlaya({ file, legacyFile: storagePath(`${domain}.json`), maxSeeds, seedHalfLifeMs, report: log })
  const sessions = createLiveSessions({
    alaya,
    settings: options,
    flushIntervalMs,
    timers: tasks,
    log,
    lastReply: session => lastAssistantMessage(ctx, session)?.text ?? '',
  })
  const engine = createEngine(sessions, alaya)
  const citta = createCitta(sessions, alaya, seedHalfLifeMs)

  ctx.effect(() => async () => {
    log.guard('saving', () => sessions.save())
    log.guard('closing the store', () => alaya.close())
    await tasks.close()
  })
  ctx.provide('citta', citta)
  connectHooks(ctx, log, engine, options)
  registerTools(ctx, log, engine)
  registerSelfCommand(ctx, log, citta)
  serveCalls(ctx, log, name, createCalls({ citta, sessions, alaya, log, threshold: options.manasWarning }))
}
