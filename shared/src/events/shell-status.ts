// Reads how a command ended from the lines that the host puts after its output, and from the live value.
import { pattern } from '../rules/pattern.ts'
import { type Fields, fields, number, string } from './fields.ts'
import { readJob } from './jobs.ts'
import type { ToolEvent } from './types.ts'

const TRAILER = pattern(
  /^\[(exit code|timed out|killed by signal|stopped|sandbox|status|wait|session|lines|output truncated)\b:? ?(.*)\]$/,
  ['[exit code: 1]', '[stopped: by the user]'],
  '[1, 2]',
)
/** The host puts this after a long result that it cut, and so after the result's own status lines. */
const SPILL_NOTICE = pattern(
  /\n\n\([^\n]{0,100} Full formatted result stored at: [^\n]{1,2000}\)$/,
  'a\n\n(Omitted 9 bytes. Full formatted result stored at: /x)',
  'a\n\n(see /x)',
)
/** One line of advice follows it. */
const MOVED_TO_JOB = pattern(
  /(?:^|\n)\[still running after \d+ms; moved to background job (\S+)\](?:\n[^\n]+)?$/,
  '[still running after 60000ms; moved to background job bash-1]\nIt goes on.',
  '[still running after 5ms; moved to background job bash-1]\n',
)
const STARTED_JOB = pattern(/^started background job (\S+)/, 'started background job bash-1', 'job bash-1')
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

type Trailers = Map<string, string>
type Status = Partial<Pick<ToolEvent, 'output' | 'exitCode' | 'signal' | 'timedOut' | 'denied' | 'stopped' | 'job'>>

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
function splitTrailers(text: string): { output: string; trailers: Trailers } {
  const trailers: Trailers = new Map()
  let output = inStandardForm(text)
  while (output.endsWith(']')) {
    const start = output.lastIndexOf('\n') + 1
    const [, label, detail = ''] = TRAILER.exec(output.slice(start)) ?? []
    if (!label || (trailers.has(label) && label !== 'sandbox')) break
    trailers.set(label, detail)
    output = output.slice(0, Math.max(0, start - 1))
  }
  return { output, trailers }
}

function liveStatus({ exitCode, signal, timedOut, stopped, sandbox }: Fields): Status {
  const status = { signal: string(signal), timedOut: timedOut === true, denied: fields(sandbox).denied === true }
  return stopped ? { ...status, stopped: true } : { ...status, exitCode: number(exitCode) }
}

function loggedStatus(trailers: Trailers): Status {
  const signal = trailers.get('killed by signal')
  const timedOut = trailers.has('timed out')
  const status = { signal, timedOut, denied: trailers.get('sandbox')?.includes('denied') ?? false }
  if (trailers.has('stopped')) return { ...status, stopped: true }
  return { ...status, exitCode: signal || timedOut ? undefined : number(Number(trailers.get('exit code') ?? 0)) }
}

/** A terminal gives no exit code but its shell's own, and silence does not show that the command has ended. */
function terminalStatus(id: string, trailers: Trailers): Status {
  const code = /^exited code=(\d+)/.exec(trailers.get('session') ?? '')?.[1]
  if (code) return { exitCode: Number(code) }
  return /^(?:stdin_read|session_exit)$/.test(trailers.get('wait') ?? '') ? {} : { job: { id, running: true } }
}

export function readShellStatus(text: string, args: Fields, value: unknown): Status {
  const live = fields(value)
  const { output, trailers } = splitTrailers(text)
  const terminal = string(args.sessionId)
  if (live.kind === 'foreground' && !terminal) return { output, ...liveStatus(live) }
  const moved = MOVED_TO_JOB.exec(output)
  const jobId = string(live.jobId) ?? (args.run_in_background ? STARTED_JOB.exec(output) : moved)?.[1]
  if (jobId) return { output: output.slice(0, moved?.index), job: { id: jobId, running: true } }
  return { output, ...(terminal ? terminalStatus(terminal, trailers) : loggedStatus(trailers)) }
}

/** Reads a look at a job or a terminal. */
export function readJobStatus(text: string, id: string): Status {
  const { output, trailers } = splitTrailers(text)
  return { output, job: readJob(id, trailers.get('status') ?? 'running') }
}
