import { clipMiddle } from '../text/clip.ts'
import { type Fields, fields, list, parseFields, string, textBlocks, textOf } from './fields.ts'
import { isStoppedPatch } from './patch.ts'
import { readJobStatus, readShellStatus } from './shell-status.ts'
import { readCall, readsJob } from './tool-call.ts'
import type { Answer, ToolEvent } from './types.ts'

/** A longer output keeps its head and tail. */
export const MAX_OUTPUT_CHARS = 16_000

type Stamp = Pick<ToolEvent, 'seq' | 'time' | 'folder'>

interface RawOutcome extends Stamp, Pick<ToolEvent, 'callId' | 'name' | 'args' | 'isError' | 'errorCode' | 'nested'> {
  content: unknown
  /** Only live results have it. */
  value?: unknown
}

function answersOf(args: Fields, result: Fields): Answer[] {
  const questions = list(args.questions).map(fields)
  return list(result.answers)
    .map(fields)
    .map(({ id, selected, custom }) => ({
      question: string(questions.find(each => each.id === id)?.question) ?? '',
      selected: list(selected).flatMap(label => string(label) ?? []),
      typed: string(custom)?.trim() || undefined,
    }))
}

/** Reads a tool's result, live or logged. */
export function readOutcome({ content, value, ...raw }: RawOutcome): ToolEvent {
  const { name, args, errorCode } = raw
  const blocks = textBlocks(content).map(block => clipMiddle(block, MAX_OUTPUT_CHARS))
  const output = clipMiddle(blocks.join('\n'), MAX_OUTPUT_CHARS)
  const call = readCall(name, args, output)
  const timedOut = errorCode?.includes('TIMEOUT') ?? false
  const event: ToolEvent = {
    kind: 'tool',
    ...raw,
    call,
    output,
    timedOut,
    denied: errorCode?.includes('DENIED') ?? false,
  }

  if (raw.isError) return { ...event, call: { ...call, reads: [], changes: [], removes: [], todos: undefined } }
  if (call.shell) return { ...event, ...readShellStatus(output, args, value) }
  if (readsJob(name)) return { ...event, ...readJobStatus(output, call.subject ?? '') }
  if (call.kind === 'ask') return { ...event, answers: answersOf(args, parseFields(value ?? textOf(content))) }
  return call.kind === 'edit' && isStoppedPatch(output) ? { ...event, partial: true } : event
}

/** Reads the live `tools/result` hook, the only place where a command's real exit code is. */
export function readLiveOutcome(exec: unknown, result: unknown, stamp: Stamp): ToolEvent {
  const call = fields(exec)
  const { content, isError, error, value } = fields(result)
  return readOutcome({
    ...stamp,
    callId: string(call.callId) ?? '',
    name: string(call.name) ?? '',
    args: fields(call.arguments),
    content,
    isError: isError === true,
    errorCode: string(fields(fields(error).info).code),
    nested: call.parent !== undefined,
    value,
  })
}
