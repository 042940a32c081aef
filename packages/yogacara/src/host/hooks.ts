import { observe } from '@dsh-mind/shared/host/observe'
import { providePromptText } from '@dsh-mind/shared/host/prompt'
import { endTurnBeforeStep, steerBeforeStop } from '@dsh-mind/shared/host/steps'
import type { HostContext } from '@dsh-mind/shared/host/types'
import type { App } from '../app/open.ts'
import { NAME } from '../config.ts'
import { CLEARED_BLOCK } from '../core/report/block.ts'

const PROMPT_ORDER = 300

export function connectHooks(ctx: HostContext, { log, engine, options: { placement, stopAfterSteps } }: App): void {
  observe(ctx, log, {
    early: true,
    event: (session, event) => engine.receive(session, event),
    ended: session => engine.release(session),
  })
  providePromptText(ctx, log, {
    plugin: NAME,
    name: `${NAME}:self`,
    order: PROMPT_ORDER,
    placement,
    text: session => engine.block(session),
    superseding: text => text || CLEARED_BLOCK,
  })
  steerBeforeStop(ctx, log, NAME, session => engine.extraStep(session))
  if (stopAfterSteps > 0) endTurnBeforeStep(ctx, log, session => engine.endsTurn(session))
}
