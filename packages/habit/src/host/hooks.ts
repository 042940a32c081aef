// Connects the host's events, prompt and models to app/.
import { denyCalls, denyTools } from '@dsh-mind/shared/host/deny-tool'
import { lastAssistantMessage, lastHumanMessage } from '@dsh-mind/shared/host/history'
import { callWithFallback, modelsReady } from '@dsh-mind/shared/host/model-call'
import { observe } from '@dsh-mind/shared/host/observe'
import { isPaused, offerRules, recordSource } from '@dsh-mind/shared/host/peers'
import { providePromptText } from '@dsh-mind/shared/host/prompt'
import { createTasks, holdExitFor } from '@dsh-mind/shared/host/tasks'
import type { HostContext } from '@dsh-mind/shared/host/types'
import type { Running } from '../app/actions.ts'
import { createCapture } from '../app/capture.ts'
import type { Deps, Peers } from '../app/deps.ts'
import { createHandover, GATE_TOOLS, type Memory } from '../app/dsh-memory.ts'
import { createGuards } from '../app/guards.ts'
import { createJudge } from '../app/judge.ts'
import { createRuleTest } from '../app/stated-rules.ts'
import { WITHDRAWN } from '../core/in-force.ts'
import { leaseMsOf } from '../core/queue.ts'
import { doing } from '../messages/faults.ts'

const PROMPT_ORDER = 290
const BOOT_LIMIT_MS = 60_000

const memoryOf = (ctx: HostContext): Memory | undefined => ctx.get('memory') as Memory | undefined

export const peersOf = (ctx: HostContext): Peers => ({
  hasMemory: () => memoryOf(ctx) !== undefined,
  isPaused: session => isPaused(ctx, session),
  records: kind => recordSource(ctx, kind),
})

export function registerHooks(ctx: HostContext, deps: Deps): Running {
  const { log } = deps
  const tasks = createTasks(log)
  const handover = createHandover(deps, tasks, () => memoryOf(ctx))
  const capture = createCapture(deps, {
    lastReply: session => lastAssistantMessage(ctx, session),
    lastMessage: session => lastHumanMessage(ctx, session),
  })
  const guards = createGuards(deps)
  const judge = createJudge(deps, tasks, {
    call: (call, own) => callWithFallback(ctx, call, own),
    routeOf: capture.routeOf,
  })

  ctx.effect(() => () => tasks.close())
  holdExitFor(ctx, tasks, leaseMsOf(deps.options))
  offerRules(ctx, createRuleTest(deps))
  denyCalls(ctx, log, guards.reasonAgainst)
  denyTools(ctx, GATE_TOOLS, handover.denialFor)
  ctx.on('memory/changed', handover.followChange)
  observe(ctx, log, {
    tools: 'questions',
    event(session, event) {
      guards.applyEvent(session, event)
      if (session.isSubagent) return
      capture.applyEvent(session, event)
      if (event.kind === 'turn-start') handover.sync()
      if (event.kind === 'turn-end') judge.turnEnded()
      // No turn ends after a thumb.
      if (event.kind === 'feedback') judge.wake()
    },
  })
  providePromptText(ctx, log, {
    plugin: 'habit',
    name: 'habit:rules',
    order: PROMPT_ORDER,
    placement: 'context',
    text: (session, isBare) => deps.delivery.promptFor(session, isBare),
    superseding: text => `${WITHDRAWN}\n${text}`.trim(),
  })
  tasks.run(doing.starting(), BOOT_LIMIT_MS, async signal => {
    await modelsReady(ctx, signal)
    if (signal.aborted) return
    handover.sync()
    judge.wakeNow()
  })
  return {
    projects: capture.projects,
    afterChange: handover.sync,
    requestLast: session => capture.requestLast(session),
    async judgeNow(limitMs) {
      judge.wakeNow()
      await tasks.drain(limitMs)
    },
  }
}
