import { lastAssistantMessage } from '@dsh-mind/shared/host/history'
import { createLog } from '@dsh-mind/shared/host/log'
import { isPaused } from '@dsh-mind/shared/host/peers'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { serveCalls } from '@dsh-mind/shared/web/serve'
import { openApp } from './app/open.ts'
import { NAME, type Options } from './config.ts'
import { registerSelfCommand } from './host/command.ts'
import { connectHooks } from './host/hooks.ts'
import { offerLessons } from './host/peers.ts'
import { createCitta } from './host/service.ts'
import { registerTools } from './host/tools.ts'
import { createCalls } from './host/web.ts'

export type { Citta, SeedView } from './app/actions.ts'
export { Config, type Options } from './config.ts'
export type { SelfState } from './core/self-state.ts'

export const name = NAME

export function apply(ctx: HostContext, options: Options): void {
  const log = createLog(name, ctx)
  const app = openApp(options, log, {
    lastReply: session => lastAssistantMessage(ctx, session)?.text,
    isPaused: session => isPaused(ctx, session),
  })
  ctx.effect(() => () => app.close())
  ctx.provide('citta', createCitta(app.actions))
  offerLessons(ctx, app)
  connectHooks(ctx, app)
  registerTools(ctx, app)
  registerSelfCommand(ctx, app)
  serveCalls(ctx, log, name, createCalls(app))
}
