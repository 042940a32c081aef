import { clipMiddle } from '../text/clip.ts'
import { type Fields, fields, list, number, string, textOf } from './fields.ts'
import { readJobNotice } from './jobs.ts'
import { readMessage } from './message.ts'
import { MAX_OUTPUT_CHARS } from './tool-outcome.ts'
import type { AssistantEvent, FeedbackEvent, MindEvent, SessionInfo, TurnEndEvent } from './types.ts'

type Stamp = Pick<MindEvent, 'seq' | 'time'>

export const stampOf = (event: Fields): Stamp => ({ seq: number(event.seq) ?? 0, time: number(event.time) ?? 0 })

/** Compaction appends shortened copies of old messages, which must not count twice. */
export const isReplacement = (event: Fields): boolean => event.surfaceOp !== undefined && event.surfaceOp !== 'append'

function endReason(reason: Fields): TurnEndEvent['reason'] {
  if (reason.kind === 'completed') return 'completed'
  if (reason.kind === 'error') return 'failed'
  return reason.kind === 'aborted' && fields(reason.reason).kind === 'user' ? 'interrupted' : 'other'
}

function readAssistant(data: Fields, stamp: Stamp): AssistantEvent {
  const message = fields(data.message)
  const calls = list(message.content)
    .map(fields)
    .filter(block => block.type === 'tool-call')
    .map(call => ({
      callId: string(call.id) ?? '',
      name: string(call.name) ?? '',
      arguments: string(call.arguments) ?? '',
    }))
  const provider = string(fields(message.source).provider)
  const model = string(fields(message.source).model)
  return {
    kind: 'assistant',
    ...stamp,
    id: string(message.id) ?? '',
    text: textOf(message.content),
    calls,
    interrupted: data.interrupted === true,
    route: provider && model ? { provider, model } : undefined,
  }
}

function readUserMessage(data: Fields, stamp: Stamp, session: SessionInfo): MindEvent {
  const message = readMessage(data, session)
  const notice = message.plugin?.endsWith('tool-jobs') ? readJobNotice(message.text) : undefined
  if (!notice) return { kind: 'message', ...stamp, ...message }
  return {
    kind: 'job-end',
    ...stamp,
    job: notice.job,
    output: notice.output && clipMiddle(notice.output, MAX_OUTPUT_CHARS),
  }
}

export function readThumb({ rating, messageId, note }: Fields, stamp: Stamp): FeedbackEvent | undefined {
  if (rating !== 'positive' && rating !== 'negative') return undefined
  return { kind: 'feedback', ...stamp, rating, messageId: string(messageId), text: string(note) ?? '' }
}

/** Reads one session event, live or logged. Tool results are read apart, since their best source differs. */
export function readSessionEvent(raw: unknown, session: SessionInfo): MindEvent | undefined {
  const event = fields(raw)
  const data = fields(event.data)
  switch (event.type) {
    case 'turn/start':
      return { kind: 'turn-start', ...stampOf(event), turn: number(data.turn) ?? 0 }
    case 'turn/end':
      return {
        kind: 'turn-end',
        ...stampOf(event),
        turn: number(data.turn) ?? 0,
        reason: endReason(fields(data.reason)),
      }
    case 'user/message':
      return isReplacement(event) ? undefined : readUserMessage(data, stampOf(event), session)
    case 'assistant/message':
      return isReplacement(event) ? undefined : readAssistant(data, stampOf(event))
    case 'feedback/record':
      return { kind: 'feedback', ...stampOf(event), text: string(data.text) ?? '' }
    case 'feedback/message-put':
      // A fork inherits the thumbs of the session that it copied.
      return data.sessionId === session.id ? readThumb(fields(data.item), stampOf(event)) : undefined
    case 'compaction/summary': {
      const removedSeqs = Array.isArray(data.shadowedSeqs) ? data.shadowedSeqs.filter(Number.isFinite) : undefined
      return { kind: 'compaction', ...stampOf(event), removedSeqs }
    }
    default:
      return undefined
  }
}
