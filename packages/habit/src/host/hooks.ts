// Connects the host's events, prompt and models to app/.
import { denyTools } from '@dsh-mind/shared/host/deny-tool'
import { lastAssistantMessage } from '@dsh-mind/shared/host/history'
import { callModel, defaultRoute, modelsReady } from '@dsh-mind/shared/host/model-call'
import { observe } from '@dsh-mind/shared/host/observe'
import { providePromptText } from '@dsh-mind/shared/host/prompt'
import { createTasks, holdExitFor } from '@dsh-mind/shared/host/tasks'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { projectOf } from '@dsh-mind/shared/storage/paths'
import { createCapture } from '../app/capture.ts'
import type { Deps } from '../app/deps.ts'
import { createHandover, GATE_TOOLS, type Memory } from '../app/dsh-memory.ts'
import { createJudge } from '../app/judge.ts'
import { WITHDRAWN } from '../core/in-force.ts'

const PROMPT_ORDER = 290
const BOOT_LIMIT_MS = 60_000

export const memoryOf = (ctx: HostContext): Memory | undefined => ctx.get('memory') as Memory | undefined

/** Returns what to call after a person's change. */
export function registerHooks(ctx: HostContext, deps: Deps): () => void {
  const { log } = deps
  const tasks = createTasks(log)
  const handover = createHandover(deps, tasks, () => memoryOf(ctx))
  const capture = createCapture(deps, session => lastAssistantMessage(ctx, session))
  const judge = createJudge(deps, tasks, {
    call: call => callModel(ctx, call),
    routeOf: capture.routeOf,
    defaultRoute: () => defaultRoute(ctx),
  })

  ctx.effect(() => () => tasks.close())
  holdExitFor(ctx, tasks, judge.leaseMs)
  denyTools(ctx, GATE_TOOLS, handover.denialFor)
  ctx.on('memory/changed', handover.followChange)
  observe(ctx, log, {
    tools: false,
    event(session, event) {
      if (session.isSubagent) return
      capture.applyEvent(session, event)
      if (event.kind === 'turn-start') handover.sync()
      if (event.kind === 'turn-end') judge.turnEnded()
    },
  })
  providePromptText(ctx, log, {
    plugin: 'habit',
    name: 'habit:rules',
    order: PROMPT_ORDER,
    placement: 'context',
    text: (session, isBare) => deps.delivery.promptFor(projectOf(session.cwd), isBare),
    superseding: text => `${WITHDRAWN}\n${text}`.trim(),
  })
  tasks.run('starting', BOOT_LIMIT_MS, async signal => {
    await modelsReady(ctx, signal)
    if (signal.aborted) return
    handover.sync()
    judge.wake()
  })
  return handover.sync
}
