import { registerTool } from '@dsh-mind/shared/host/tools'
import type { HostContext } from '@dsh-mind/shared/host/types'
import * as z from 'zod'
import { appraiseInput, transformInput } from '../core/self-tools.ts'
import type { App } from '../app/open.ts'

const MAX_RECALLED = 20

const situation = z.string().trim().optional()

/** The four schemas go out with every request, and together they may take 2,000 bytes. */
export function registerTools(ctx: HostContext, { log, engine }: App): void {
  registerTool(ctx, log, {
    name: 'self_reflect',
    description:
      'Show your <self_state>: variables computed from your tool results and the dialogue. It appears by itself when there is a warning or a lesson.',
    input: z.object({ situation }),
    run: (input, session) => engine.reflect(session, input.situation),
  })
  registerTool(ctx, log, {
    name: 'self_recall',
    description: 'List lessons from earlier sessions in this project, for a command, file or topic, or the strongest.',
    input: z.object({ situation, limit: z.number().min(1).default(5) }),
    run: (input, session) => engine.recall(session, input.situation, Math.min(Math.floor(input.limit), MAX_RECALLED)),
  })
  registerTool(ctx, log, {
    name: 'self_transform',
    description:
      'Commit to a counter-move (practice) for a <self_state> warning. The call lowers nothing; only what you do next can. affliction: atma-drsti (repeating), atma-moha (unchecked claim), atma-mana (overconfidence), atma-sneha (trusting own output), or an afflicted factor.',
    input: transformInput,
    run: (input, session) => engine.transform(session, input),
  })
  registerTool(ctx, log, {
    name: 'self_appraise',
    description:
      'Optional. Record how something went. note is kept as a lesson, and comes back in later sessions when situation (a command, file or topic) recurs. intensity: 0 to 1. nature: assumed, inferred or verified, in that order.',
    input: appraiseInput,
    run: (input, session) => engine.appraise(session, input),
  })
}
