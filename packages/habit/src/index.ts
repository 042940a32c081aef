import { createLog } from '@dsh-mind/shared/host/log'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { serveCalls } from '@dsh-mind/shared/web/serve'
import { createActions } from './app/actions.ts'
import { createDeps } from './app/deps.ts'
import type { Options } from './config.ts'
import { registerHabitCommand } from './host/command.ts'
import { peersOf, registerHooks } from './host/hooks.ts'
import { habitService } from './host/service.ts'
import { habitEndpoints } from './host/web.ts'

export { type CorrectionContext, isCorrection } from '@dsh-mind/shared/corrections/is-correction'
export { Config, type Options } from './config.ts'
export type { Candidate, Guard } from './core/types.ts'
export type { HabitService } from './host/service.ts'

export const name = 'habit'

export function apply(ctx: HostContext, options: Options): void {
  const deps = createDeps(options, createLog(name, ctx), peersOf(ctx))
  const running = registerHooks(ctx, deps)
  ctx.provide(name, habitService(createActions(deps, 'service', running)))
  registerHabitCommand(ctx, createActions(deps, 'command', running))
  serveCalls(ctx, deps.log, name, habitEndpoints(createActions(deps, 'web', running)))
}
