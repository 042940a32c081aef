import { registerTool } from '@dsh-mind/shared/host/tools'
import type { HostContext } from '@dsh-mind/shared/host/types'
import * as z from 'zod'
import { appraiseInput, transformInput } from '../core/self-tools.ts'
import type { App } from '../app/open.ts'

const MAX_RECALLED = 20

const situation = z.string().trim().optional()

/** The four schemas go out with every request, and together they may take 1,300 bytes. */
export function registerTools(ctx: HostContext, { log, engine }: App): void {
  registerTool(ctx, log, {
    name: 'self_reflect',
    description: 'Show your <self_state>.',
    input: z.object({ situation }),
    run: (input, session) => engine.reflect(session, input.situation),
  })
  registerTool(ctx, log, {
    name: 'self_recall',
    description: "List this project's lessons on a command, file or topic.",
    input: z.object({ situation, limit: z.number().min(1).default(5) }),
    run: (input, session) => engine.recall(session, input.situation, Math.min(Math.floor(input.limit), MAX_RECALLED)),
  })
  registerTool(ctx, log, {
    name: 'self_transform',
    description: 'Commit to a practice against a warning, named as shown.',
    input: transformInput,
    run: (input, session) => engine.transform(session, input),
  })
  registerTool(ctx, log, {
    name: 'self_appraise',
    description:
      'Optional. Keep note as a lesson for when situation (a command, file or topic) recurs. intensity: 0-1. nature: assumed, inferred, verified.',
    input: appraiseInput,
    run: (input, session) => engine.appraise(session, input),
  })
}
