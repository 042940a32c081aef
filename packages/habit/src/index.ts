import { createLog } from '@dsh-mind/shared/host/log'
import { modelsReady } from '@dsh-mind/shared/host/model-call'
import { observe } from '@dsh-mind/shared/host/observe'
import { providePromptText } from '@dsh-mind/shared/host/prompt'
import { createTasks, holdExitFor } from '@dsh-mind/shared/host/tasks'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { projectOf } from '@dsh-mind/shared/storage/paths'
import { serveCalls } from '@dsh-mind/shared/web/serve'
import type { Options } from './config.ts'
import { WITHDRAWN } from './core/in-force.ts'
import { createEngine } from './app/engine.ts'
import { registerHabitCommand } from './host/command.ts'
import { followDialogues } from './host/dialogues.ts'
import { startJudge } from './host/judge.ts'
import { connectMemory, memoryOf } from './host/memory.ts'
import { habitService } from './host/service.ts'
import { habitEndpoints } from './host/web.ts'

export { type CorrectionContext, isCorrection } from '@dsh-mind/shared/corrections/is-correction'
export { Config, type Options } from './config.ts'
export type { Candidate } from './core/types.ts'
export type { HabitService } from './host/service.ts'

export const name = 'habit'

const PROMPT_ORDER = 290
const BOOT_LIMIT_MS = 60_000

export function apply(ctx: HostContext, options: Options): void {
  const log = createLog(name, ctx)
  const tasks = createTasks(log)
  const engine = createEngine(options, log, {
    hasMemory: () => memoryOf(ctx) !== undefined,
    afterChange: () => syncMemory(),
  })
  const syncMemory = connectMemory(ctx, engine, log, tasks)
  const dialogues = followDialogues(ctx, engine)
  const judge = startJudge(ctx, engine, log, tasks, dialogues.routeOf)

  ctx.effect(() => () => tasks.close())
  holdExitFor(ctx, tasks, judge.limitMs)
  observe(ctx, log, {
    tools: false,
    event(session, event) {
      if (session.isSubagent) return
      dialogues.hear(session, event)
      if (event.kind === 'turn-start') syncMemory()
      if (event.kind === 'turn-end') judge.turnEnded()
    },
    ended: session => dialogues.forget(session),
  })
  providePromptText(ctx, log, {
    plugin: name,
    name: 'habit:rules',
    order: PROMPT_ORDER,
    placement: 'context',
    text: (session, isBare) => engine.delivery.promptFor(projectOf(session.cwd), isBare),
    superseding: text => `${WITHDRAWN}\n${text}`.trim(),
  })

  ctx.provide(name, habitService(engine, log))
  registerHabitCommand(ctx, engine, log)
  serveCalls(ctx, log, name, habitEndpoints(engine, log))

  tasks.run('starting', BOOT_LIMIT_MS, async signal => {
    await modelsReady(ctx, signal)
    if (signal.aborted) return
    syncMemory()
    judge.wake()
  })
}
