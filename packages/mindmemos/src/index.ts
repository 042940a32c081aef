import { createLog } from '@dsh-mind/shared/host/log'
import { holdExitFor } from '@dsh-mind/shared/host/tasks'
import type { HostContext } from '@dsh-mind/shared/host/types'
import type { Options } from './config.ts'
import { createEngine } from './app/engine.ts'
import { createControls } from './app/actions.ts'
import { createConversations } from './app/conversations.ts'
import { registerMemoryCommand } from './host/command.ts'
import { followTurns } from './host/hooks.ts'
import { servePage } from './host/web.ts'
import { createService } from './host/service.ts'

export { Config, type Options } from './config.ts'
export type { MindmemosService } from './host/service.ts'

export const name = 'mindmemos-memory'

export function apply(ctx: HostContext, options: Options): void {
  const log = createLog(name, ctx)
  const engine = createEngine(options, log)
  const conversations = createConversations(engine)
  const controls = createControls(engine, conversations)

  ctx.effect(() => {
    engine.resume()
    return () => engine.close()
  })
  followTurns(ctx, log, name, conversations)
  if (engine.remote) holdExitFor(ctx, engine.remote.sender.tasks, options.exitWaitMs)
  registerMemoryCommand(ctx, controls)
  servePage(ctx, log, controls, () => conversations.folderOf())
  ctx.provide('mindmemos', createService(engine, conversations))
}
