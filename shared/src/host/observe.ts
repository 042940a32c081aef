import { string } from '../events/fields.ts'
import { hideRepeats } from '../events/hide-repeats.ts'
import { readMessage } from '../events/message.ts'
import { createSessionReader, type SessionReader } from '../events/session-reader.ts'
import { kindOfCall } from '../events/tool-call.ts'
import { readLiveOutcome } from '../events/tool-outcome.ts'
import type { MindEvent, SessionInfo } from '../events/types.ts'
import { say } from '../messages/host.ts'
import type { Text } from '../messages/phrase.ts'
import { learnEarlierSecrets } from './history.ts'
import type { Log } from './log.ts'
import { sessionInfo } from './session.ts'
import { observeThumbs } from './thumbs.ts'
import type { HostAgent, HostContext, HostSession } from './types.ts'

export interface Observer {
  event(session: SessionInfo, event: MindEvent): void
  /** The web app never ends a session, so evict idle ones too. */
  ended?(session: SessionInfo): void
  /** False skips tool results, and `questions` all but the user's answers. */
  tools?: boolean | 'questions'
  /** True hands over a human's message when a step takes it up, which is before that step's prompt is written. */
  early?: boolean
}

interface Watched {
  info: SessionInfo
  reader: SessionReader
  latestSeq: number
  openTurn?: number
}

interface WorkingDirectory {
  get?(session: HostSession): unknown
}

const stampOf = ({ latestSeq }: Watched): { seq: number; time: number } => ({ seq: latestSeq, time: Date.now() })

/** Hands every live event of every session to `observer`, in order. The host swallows a listener's throw; we report it. */
export function observe(ctx: HostContext, log: Log, observer: Observer): void {
  const sessions = new WeakMap<HostSession, Watched>()

  function watch(session: HostSession): Watched {
    let watched = sessions.get(session)
    if (watched) return watched
    const info = sessionInfo(session)
    sessions.set(session, (watched = { info, reader: createSessionReader(info), latestSeq: 0 }))
    // A resumed session or a fork may have moved before we listened.
    log.guard(say.readingFolder(), () => {
      info.folder = string((ctx.get('workingDirectory') as WorkingDirectory | undefined)?.get?.(session)) ?? info.folder
    })
    log.guard(say.readingHistory(), () => learnEarlierSecrets(ctx, info))
    return watched
  }

  function handOver(doing: Text, session: HostSession, read: (watched: Watched) => MindEvent | undefined): void {
    log.guard(doing, () => {
      const watched = watch(session)
      const event = read(watched)
      if (event?.kind === 'turn-start') watched.openTurn = event.turn
      if (event?.kind === 'turn-end') watched.openTurn = undefined
      if (event) observer.event(watched.info, hideRepeats(watched.info, event))
    })
  }

  ctx.on('session/event', (session: HostSession, raw: { type?: string; seq?: number }) => {
    // Stream chunks are most of all events.
    if (raw.type === 'assistant/chunk') return
    handOver(say.readingEvent(), session, watched => {
      watched.latestSeq = raw.seq ?? 0
      return watched.reader.read(raw)
    })
  })
  ctx.on('agent/inbox/claimed', (claim: { agent: HostAgent; message: unknown }) => {
    if (!observer.early) return
    handOver(say.readingMessage(), claim.agent.session, watched => {
      const message = readMessage(claim.message, watched.info)
      if (message.author !== 'human' || !message.id) return undefined
      return watched.reader.claim({ kind: 'message', ...stampOf(watched), ...message })
    })
  })
  // dsh 0.1.0-rc.8 logs no end for a turn that is cancelled before the model has begun to answer.
  ctx.on('agent/status', (change: { agent: HostAgent; status: string }) => {
    handOver(say.closingTurn(), change.agent.session, watched => {
      const turn = watched.openTurn
      if (change.status !== 'idle' || turn === undefined) return undefined
      return { kind: 'turn-end', ...stampOf(watched), turn, reason: watched.info.isSubagent ? 'other' : 'interrupted' }
    })
  })
  ctx.on('session/disposed', (session: HostSession) => {
    log.guard(say.closingSession(), () => observer.ended?.(sessionInfo(session)))
  })
  ctx.on('tools/result', (exec: { agent?: HostAgent; name: string }, result: unknown) => {
    if (!exec.agent || observer.tools === false) return
    handOver(say.readingResult(), exec.agent.session, watched => {
      if (observer.tools === 'questions' && kindOfCall(exec.name) !== 'ask') return undefined
      return readLiveOutcome(exec, result, { ...stampOf(watched), folder: watched.info.folder })
    })
  })
  observeThumbs(ctx, log, (session, thumb) => observer.event(session, hideRepeats(session, thumb)))
}
