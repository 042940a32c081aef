// The two forms of an export. JSON Lines holds everything and can be imported; Markdown is for reading.
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { oneLine } from '@dsh-mind/shared/text/clip'
import * as z from 'zod'
import { faults } from '../messages/faults.ts'

const MARK = 'dshMindMemory'
const VERSION = 1
/** The end of the year 9999. */
const MAX_TIMESTAMP = 253_402_300_799_999

export const roleSchema = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,64}$/u, 'expected a short name, such as "user"')
export const timestampSchema = z.number().min(0).max(MAX_TIMESTAMP)
export const sessionIdSchema = z.string().regex(/^\P{Cc}{1,200}$/u, 'expected 1 to 200 printable characters')

const texts = z.array(z.string()).max(100)

const turnSchema = z.object({
  kind: z.enum(['turn', 'note', 'added']),
  session: sessionIdSchema,
  turn: z.int().min(0).nullish(),
  user: z.string().min(1).max(200).nullish(),
  projectId: z.string().regex(/^project-[\da-f]{16}$/),
  project: z.string().min(1).max(4096).optional(),
  work: z.object({ files: texts, branch: z.string().optional(), todos: texts.optional() }).optional(),
  messages: z
    .array(z.object({ role: roleSchema, content: z.string(), timestamp: timestampSchema, seq: z.int().nullish() }))
    .min(1),
})

export type ExportedTurn = z.output<typeof turnSchema>

export const isExport = (start: string): boolean => start.includes(`"${MARK}":`)

/** Line readers split at U+2028 and U+2029 too, which JSON leaves as they are. */
export const toJsonLine = (turn: ExportedTurn): string =>
  JSON.stringify({ [MARK]: VERSION, ...turn })
    .replaceAll('\u2028', '\\u2028')
    .replaceAll('\u2029', '\\u2029')

/** Throws with the cause. */
export function fromJsonLine(line: string): ExportedTurn {
  // A parser's complaint quotes the line, so nothing in it may move a terminal's cursor.
  const raw = JSON.parse(line.replace(/[^\P{Cc}\x7f-\x9f]/gu, ' ')) as Record<string, unknown> | null
  const version = raw?.[MARK]
  if (typeof version !== 'number') throw new PhraseError(faults.notExported())
  if (version > VERSION) throw new PhraseError(faults.newerExport({ n: version }))
  const { data, error } = turnSchema.safeParse(raw)
  if (error) throw new Error(`${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`)
  return data
}

/** A fence longer than any in the text, so that a message cannot pose as a heading or as HTML. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}text\n${text}\n${fence}`
}

const plain = (text: string): string => oneLine(text).replace(/[\\`*_<[\]]/g, '\\$&')

export function toMarkdown({ kind, session, project, projectId, messages }: ExportedTurn, time: string): string {
  const heading = `## ${time}, ${plain(project ?? projectId)}, session ${plain(session)}${kind === 'note' ? ', note' : ''}`
  return `${[heading, ...messages.map(({ role, content }) => `**${plain(role)}**\n\n${fenced(content)}`)].join('\n\n')}\n`
}
