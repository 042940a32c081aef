import { pattern } from '../rules/pattern.ts'
import { clipMiddle } from '../text/clip.ts'
import { type Fields, fields, number, string, textBlocks } from './fields.ts'
import { readCall } from './tool-call.ts'
import type { JobState, ToolEvent } from './types.ts'

/** A longer output keeps its head and tail. */
export const MAX_OUTPUT_CHARS = 16_000

const TRAILER = pattern(
  /^\[(exit code|timed out|killed by signal|sandbox|status)\b:? ?(.*)\]$/,
  '[exit code: 1]',
  '[1, 2]',
)

/** The host puts this after a long result that it cut, and so after the result's own status lines. */
const SPILL_NOTICE = pattern(
  /\n\n\([^\n]{0,100} Full formatted result stored at: [^\n]{1,2000}\)$/,
  'a\n\n(Omitted 9 bytes. Full formatted result stored at: /x)',
  'a\n\n(see /x)',
)
// The persistent shell reports its own end in words.
const SHELL_RESET = pattern(
  /\nThe persistent \w+ shell was reset;[^\n]{0,200}$/,
  '\nThe persistent bash shell was reset; go on',
  '\nThe shell was reset',
)
const SHELL_ENDED = pattern(
  /\[shell (?:exited: code (\d+)|killed by signal: (\w+))\]$/,
  '[shell exited: code 2]',
  '[shell exited]',
)
const SHELL_TIMED_OUT = pattern(
  /^Your command timed out after (\d+ seconds)/,
  'Your command timed out after 5 seconds',
  'timed out',
)

export interface RawOutcome {
  seq: number
  time: number
  callId: string
  name: string
  args: Fields
  content: unknown
  isError: boolean
  errorCode?: string
  nested: boolean
  /** Only live results have it. */
  value?: unknown
}

/** Takes off what follows the status lines, and spells the persistent shell's endings as the ordinary shell does. */
function inStandardForm(text: string): string {
  const unspilled = text.replace(SPILL_NOTICE, '')
  const body = unspilled.replace(SHELL_RESET, '')
  if (body === unspilled) return body
  const limit = SHELL_TIMED_OUT.exec(body)?.[1]
  if (limit) return `${body}\n[timed out after ${limit}]`
  return body.replace(SHELL_ENDED, (_, code?: string, signal?: string) =>
    code ? `[exit code: ${code}]` : `[killed by signal: ${signal}]`,
  )
}

/** The host ends a result with bracketed status lines and no newline after them, which a command's own echo has. */
function splitTrailers(text: string): { output: string; trailers: Map<string, string> } {
  const trailers = new Map<string, string>()
  let output = text
  while (output.endsWith(']')) {
    const start = output.lastIndexOf('\n') + 1
    const [, label, detail = ''] = TRAILER.exec(output.slice(start)) ?? []
    if (!label || (trailers.has(label) && label !== 'sandbox')) break
    trailers.set(label, detail)
    output = output.slice(0, Math.max(0, start - 1))
  }
  return { output, trailers }
}

/** Reads a status such as `completed, exit code: 4`. */
export function readJob(id: string, status: string): JobState {
  const code = /exit code: (-?\d+)/.exec(status)?.[1]
  return { id, running: /^(?:running|stopping)/.test(status), exitCode: code === undefined ? undefined : Number(code) }
}

type Status = Partial<Pick<ToolEvent, 'exitCode' | 'signal' | 'timedOut' | 'denied' | 'job'>>

function shellStatus({ args, value }: RawOutcome, output: string, trailers: Map<string, string>): Status {
  const live = fields(value)
  if (live.kind === 'foreground') {
    const denied = fields(live.sandbox).denied === true
    return { exitCode: number(live.exitCode), signal: string(live.signal), timedOut: live.timedOut === true, denied }
  }
  const jobId = string(live.jobId) ?? (args.run_in_background ? /^started background job (\S+)/.exec(output)?.[1] : '')
  if (jobId) return { job: { id: jobId, running: true } }
  const signal = trailers.get('killed by signal')
  const timedOut = trailers.has('timed out')
  const exitCode = signal || timedOut ? undefined : number(Number(trailers.get('exit code') ?? 0))
  return { exitCode, signal, timedOut, denied: trailers.get('sandbox')?.includes('denied') ?? false }
}

/** Reads a tool's result, live or logged. */
export function readOutcome(raw: RawOutcome): ToolEvent {
  const { seq, time, callId, name, args, isError, errorCode, nested } = raw
  const blocks = textBlocks(raw.content).map(block => clipMiddle(block, MAX_OUTPUT_CHARS))
  const text = clipMiddle(blocks.join('\n'), MAX_OUTPUT_CHARS)
  const timedOut = errorCode?.includes('TIMEOUT') ?? false
  const denied = errorCode?.includes('DENIED') ?? false
  const call = isError ? { ...readCall(name, args), reads: [], changes: [] } : readCall(name, args, text)
  const event: ToolEvent = {
    kind: 'tool',
    seq,
    time,
    callId,
    name,
    args,
    call,
    output: text,
    isError,
    errorCode,
    timedOut,
    denied,
    nested,
  }
  if (isError || !(call.shell || name === 'job_output')) return event

  const { output, trailers } = splitTrailers(inStandardForm(text))
  if (call.shell) return { ...event, output, ...shellStatus(raw, output, trailers) }
  return { ...event, output, job: readJob(string(args.job_id) ?? '', trailers.get('status') ?? 'running') }
}

/** Reads the live `tools/result` hook, the only place where a command's real exit code is. */
export function readLiveOutcome(exec: unknown, result: unknown, stamp: { seq: number; time: number }): ToolEvent {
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
