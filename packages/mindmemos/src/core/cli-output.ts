import { excerpt } from '@dsh-mind/shared/text/excerpt'
import * as z from 'zod'
import { isBlank, maskAndClip } from './clean.ts'
import { isCallLine } from './turn.ts'
import type { Fault, FaultKind, Hit, Outcome } from './types.ts'

const MAX_DETAIL_CHARS = 400

/** How a run of the CLI ended. */
export interface CliRun {
  cli: string
  stdout: string
  stderr: string
  exitCode?: number
  signal?: string
  /** The system's code, when the process did not start. */
  spawnError?: string
  /** The deadline that it missed. */
  timedOutMs?: number
}

const time = z.string().nullish().catch(undefined)
const hitSchema = z.object({
  id: z.union([z.string(), z.number()]),
  memory: z.string(),
  event_time: time,
  source_timestamp: time,
  last_update_at: time,
})
const addSchema = z.object({ code: z.enum(['ok', 'queued']) })
const searchSchema = z.object({ memories: z.array(z.unknown()) })

/** The CLI prints no status when the server sent a message. The first match wins; the tests run recordings of each. */
const SYMPTOMS: [RegExp, FaultKind][] = [
  [
    /^[\w :]{0,40}body\.|HTTP 4(?:13|22)\b|too large|messages JSON must|invalid --messages-json|UnicodeEncodeError/i,
    'rejected',
  ],
  [/Invalid SDK config/, 'bad-settings'],
  [/No SDK config|No api_key/, 'no-key'],
  [/invalid api.key|insufficient scope|unauthori[sz]ed|forbidden|HTTP 40[13]\b/i, 'bad-key'],
  [/user_id is required/, 'no-user'],
  [/socksio|ProxyError|HTTP 407\b/, 'proxy'],
  [/attempt\(s\): .{0,40}timed out/, 'timeout'],
  [/failed after \d+ attempt|HTTP 50[234]\b/, 'no-server'],
  [/too many requests|rate limit|HTTP 429\b/i, 'busy'],
  [/HTTP (?:200|3\d\d|40[45])\b/, 'wrong-server'],
  [/^usage: |unrecognized arguments|ModuleNotFoundError/m, 'wrong-cli'],
]

function startFault({ cli, spawnError }: CliRun): Fault {
  const detail = excerpt(`cannot start "${cli}" (${spawnError})`, MAX_DETAIL_CHARS)
  if (spawnError !== 'ENOENT')
    return { kind: /^(?:EACCES|ENOEXEC|EISDIR)$/.test(spawnError ?? '') ? 'not-executable' : 'unknown', detail }
  // A space in the last part: one earlier may be a folder's, as in `C:\Program Files`.
  const isCommandLine = /\s[^\\/]*$/.test(cli) || /^[\w.-]+\s/.test(cli)
  return { kind: isCommandLine ? 'wrapper' : 'no-cli', detail }
}

/** Keeps only the unindented lines of a traceback, which name the error. */
function withoutFrames(stderr: string): string {
  if (!stderr.includes('Traceback (most recent call last)')) return stderr
  return stderr.replace(/^(?:[ \t]|Traceback \().*$/gm, '')
}

function faultOf(run: CliRun): Fault | undefined {
  if (run.timedOutMs !== undefined) return { kind: 'timeout', detail: `no answer in ${run.timedOutMs} ms` }
  if (run.spawnError) return startFault(run)
  if (run.exitCode === 0) return undefined
  const printed = maskAndClip(`${run.stdout}\n${withoutFrames(run.stderr)}`.trim(), 10 * MAX_DETAIL_CHARS)
  const kind = SYMPTOMS.find(([symptom]) => symptom.test(printed))?.[1] ?? 'unknown'
  const ending = run.signal ? `ended by ${run.signal}` : `exit code ${run.exitCode ?? 'unknown'}`
  return { kind, detail: excerpt(printed ? `${ending}: ${printed}` : ending, MAX_DETAIL_CHARS, { keep: 'ends' }) }
}

function parseObject(text: string): object | undefined {
  try {
    return text.startsWith('{') ? (JSON.parse(text) as object) : undefined
  } catch {
    return undefined
  }
}

/** The reply is all of stdout, or its last JSON line when a wrapper script printed something too. */
function replyIn(stdout: string): object | undefined {
  return (
    parseObject(stdout.trim()) ??
    parseObject(
      stdout
        .split('\n')
        .findLast(line => line.trim().startsWith('{'))
        ?.trim() ?? '',
    )
  )
}

function unreadable({ stdout }: CliRun): { fault: Fault } {
  const printed = excerpt(stdout, MAX_DETAIL_CHARS / 2) || 'nothing'
  return { fault: { kind: 'wrong-cli', detail: `exit code 0, but no JSON reply; it printed: ${printed}` } }
}

function hitOf(raw: unknown): Hit[] {
  const hit = hitSchema.safeParse(raw, { jitless: true }).data
  // A server whose chat model is down stores messages word for word, tool calls too.
  if (!hit || hit.memory.split('\n').every(line => isBlank(line) || isCallLine(line))) return []
  const dates = [hit.event_time, hit.source_timestamp, hit.last_update_at].map(text =>
    /^\d{4}-\d\d-\d\d/.exec(text ?? ''),
  )
  const date = dates.find(match => match !== null)?.[0]
  return [{ id: String(hit.id).toWellFormed(), memory: hit.memory.toWellFormed(), ...(date && { date }) }]
}

export const isSearchReply = (stdout: string): boolean =>
  searchSchema.safeParse(replyIn(stdout), { jitless: true }).success

export function readSearch(run: CliRun): Outcome<Hit[]> {
  const fault = faultOf(run)
  if (fault) return { fault }
  const reply = searchSchema.safeParse(replyIn(run.stdout), { jitless: true }).data
  return reply ? { value: reply.memories.flatMap(hitOf) } : unreadable(run)
}

/** Exit code 0 without a reply is a fault, since a turn that counts as sent is deleted. */
export function addFault(run: CliRun): Fault | undefined {
  return faultOf(run) ?? (replyIn(run.stdout) ? undefined : unreadable(run).fault)
}

/** For a receipt, which has no exit code, so it must hold the CLI's exact reply. */
export const isAddReply = (stdout: string): boolean =>
  addSchema.safeParse(parseObject(stdout), { jitless: true }).success

/** For a delete or an update, which print no JSON. */
export const changeFault: (run: CliRun) => Fault | undefined = faultOf
