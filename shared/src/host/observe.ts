import { readMessage } from '../events/message.ts'
import { readSessionEvent } from '../events/session-event.ts'
import { readLiveOutcome } from '../events/tool-outcome.ts'
import type { MindEvent, SessionInfo } from '../events/types.ts'
import type { Log } from './log.ts'
import { sessionInfo } from './session.ts'
import { observeThumbs } from './thumbs.ts'
import type { HostAgent, HostContext, HostSession } from './types.ts'

export interface Observer {
  event(session: SessionInfo, event: MindEvent): void
  /** The web app never ends a session, so evict idle ones too. */
  ended?(session: SessionInfo): void
  /** False skips tool results and thumbs. */
  tools?: boolean
  /** True hands over a human's message when a step takes it up, which is before that step's prompt is written. */
  early?: boolean
}

type Clock = (session: HostSession) => { seq: number; time: number }

/** The host announces a human's message when a step takes it up, and logs it later. Returns a test for that copy. */
function observeEarly(
  ctx: HostContext,
  log: Log,
  observer: Observer,
  stamp: Clock,
): (session: HostSession, id: string) => boolean {
  const heard = new WeakMap<HostSession, Set<string>>()
  ctx.on('agent/inbox/claimed', (claim: { agent: HostAgent; message: unknown }) => {
    log.guard('reading a message', () => {
      const { session } = claim.agent
      const info = sessionInfo(session)
      const message = readMessage(claim.message, info)
      if (message.author !== 'human' || !message.id) return
      heard.set(session, (heard.get(session) ?? new Set<string>()).add(message.id))
      observer.event(info, { kind: 'message', ...stamp(session), ...message })
    })
  })
  return (session, id) => heard.get(session)?.delete(id) ?? false
}

/** Hands every live event of every session to `observer`, in order. The host swallows a listener's throw; we report it. */
export function observe(ctx: HostContext, log: Log, observer: Observer): void {
  const latestSeq = new WeakMap<HostSession, number>()
  const openTurn = new WeakMap<HostSession, number>()
  const stamp: Clock = session => ({ seq: latestSeq.get(session) ?? 0, time: Date.now() })
  const wasHeard = observer.early ? observeEarly(ctx, log, observer, stamp) : () => false

  ctx.on('session/event', (session: HostSession, raw: { type?: string; seq?: number }) => {
    // Stream chunks are most of all events.
    if (raw.type === 'assistant/chunk') return
    log.guard('reading an event', () => {
      latestSeq.set(session, raw.seq ?? 0)
      const info = sessionInfo(session)
      const event = readSessionEvent(raw, info)
      if (!event || (event.kind === 'message' && wasHeard(session, event.id))) return
      if (event.kind === 'turn-start') openTurn.set(session, event.turn)
      if (event.kind === 'turn-end') openTurn.delete(session)
      observer.event(info, event)
    })
  })
  // dsh 0.1.0-rc.8 logs no end for a turn that is cancelled before the model has begun to answer.
  ctx.on('agent/status', (change: { agent: HostAgent; status: string }) => {
    log.guard('closing a turn', () => {
      const { session } = change.agent
      const turn = openTurn.get(session)
      if (change.status !== 'idle' || turn === undefined) return
      openTurn.delete(session)
      const info = sessionInfo(session)
      observer.event(info, {
        kind: 'turn-end',
        ...stamp(session),
        turn,
        reason: info.isSubagent ? 'other' : 'interrupted',
      })
    })
  })
  ctx.on('session/disposed', (session: HostSession) => {
    log.guard('closing a session', () => observer.ended?.(sessionInfo(session)))
  })
  if (observer.tools === false) return

  ctx.on('tools/result', (exec: { agent?: HostAgent }, result: unknown) => {
    log.guard('reading a tool result', () => {
      const session = exec.agent?.session
      if (!session) return
      observer.event(sessionInfo(session), readLiveOutcome(exec, result, stamp(session)))
    })
  })
  observeThumbs(ctx, log, (session, thumb) => observer.event(session, thumb))
}
