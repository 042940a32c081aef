import { firstMessageId } from '@dsh-mind/shared/host/history'
import { createLog } from '@dsh-mind/shared/host/log'
import { profileOf } from '@dsh-mind/shared/host/profile'
import { holdExitFor } from '@dsh-mind/shared/host/tasks'
import type { HostContext } from '@dsh-mind/shared/host/types'
import type { Options } from './config.ts'
import { createEngine } from './app/engine.ts'
import { createActions } from './app/actions.ts'
import { registerMemoryCommand } from './host/command.ts'
import { followTurns } from './host/hooks.ts'
import { offerToPeers } from './host/peers.ts'
import { registerMemoryTools } from './host/tools.ts'
import { servePage } from './host/web.ts'
import { createService } from './host/service.ts'

export { Config, type Options } from './config.ts'
export type { MindmemosService } from './host/service.ts'

export const name = 'mindmemos-memory'

export function apply(ctx: HostContext, options: Options): void {
  const log = createLog(name, ctx)
  const engine = createEngine(options, log, {
    profile: profileOf(ctx),
    firstMessageOf: id => firstMessageId(ctx, { id, isSubagent: false, logVersion: 0 }),
  })
  const actions = createActions(engine)

  ctx.effect(() => {
    engine.start()
    return () => engine.close()
  })
  followTurns(ctx, name, engine)
  if (engine.remote) holdExitFor(ctx, engine.remote.outbox.tasks, options.exitWaitMs)
  registerMemoryCommand(ctx, actions)
  if (options.tools) registerMemoryTools(ctx, engine)
  offerToPeers(ctx, engine.pauses, actions)
  servePage(ctx, log, actions, () => engine.capture.folderOf())
  ctx.provide('mindmemos', createService(engine))
}
