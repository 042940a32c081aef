import * as z from 'zod'
import { proposedRule } from './texts.ts'
import { CONFIDENCES, type Proposal, SCOPES } from './types.ts'

/** Far more than the token cap lets through. */
const MAX_REPLY_CHARS = 32_000
const MAX_PROPOSALS = 5
/** Each try scans the rest of the reply, so their number is bounded. */
const MAX_TRIES = 50
/** The instructions' own example, which a model may echo. */
const PLACEHOLDER = /^[.…\s]*$/

const word = z.string().trim().toLowerCase()
const reference = z.string().trim().min(1).optional().catch(undefined)
const numbers = (value: unknown): number[] =>
  [value]
    .flat()
    .flatMap(each =>
      typeof each === 'number' ? each : typeof each === 'string' ? (each.match(/\d+/g) ?? []).map(Number) : [],
    )

const entrySchema = z.preprocess(
  entry => (typeof entry === 'string' ? { habit: entry } : entry),
  z
    .object({
      habit: z.string().transform(proposedRule).catch(''),
      confidence: word.pipe(z.enum(CONFIDENCES)).catch('low'),
      scope: word.pipe(z.enum(SCOPES)).catch('project'),
      evidence: z.unknown().optional().transform(numbers),
      repeats: reference,
      replaces: reference,
    })
    .refine(entry => !PLACEHOLDER.test(entry.habit) || entry.repeats),
)

/** The bracketed value that opens at `start`, without trailing commas, and where it ends. */
function bracketed(text: string, start: number): { json: string; end: number } | undefined {
  let json = ''
  let depth = 0
  let inString = false
  for (let index = start; index < text.length; index++) {
    const char = text.charAt(index)
    if (inString) {
      json += char === '\\' ? char + text.charAt(++index) : char < ' ' ? ' ' : char
      inString = char !== '"'
    } else if (char === '}' || char === ']') {
      json = (json.endsWith(',') ? json.slice(0, -1) : json) + char
      if (--depth === 0) return { json, end: index + 1 }
    } else if (char.trim()) {
      json += char
      inString = char === '"'
      if (char === '{' || char === '[') depth++
    }
  }
  return undefined
}

function habitsIn(json: string): unknown[] | undefined {
  try {
    const value = JSON.parse(json) as unknown[] | { habits?: unknown }
    if (Array.isArray(value)) return value
    if (!('habits' in value)) return undefined
    return typeof value.habits === 'object' ? [value.habits ?? []].flat() : undefined
  } catch {
    return undefined
  }
}

/** The last list of habits in the reply, since a model that thinks aloud answers at the end. */
function findHabits(reply: string): unknown[] | 'unclosed' | undefined {
  const bare = reply.replace(/^```\w*|```$/g, '').trim()
  const whole = bare.startsWith('[') ? bracketed(bare, 0) : undefined
  if (whole?.end === bare.length) return habitsIn(whole.json)

  let found: unknown[] | 'unclosed' | undefined
  let readTo = 0
  for (const { index } of reply.matchAll(/\{\s*"/g).take(MAX_TRIES)) {
    if (index < readTo) continue
    const value = bracketed(reply, index)
    if (!value && /^\{\s*"habits"/.test(reply.slice(index))) return 'unclosed'
    const habits = value && habitsIn(value.json)
    if (!habits) continue
    found = habits
    readTo = value.end
  }
  return found
}

export type Verdict = { proposals: Proposal[] } | { problem: string }

/** Reads the judge's reply. Only the fields of a `Proposal` get through, so a reply can never set a status. */
export function readVerdict(reply: string): Verdict {
  if (reply.length > MAX_REPLY_CHARS) return { problem: `the reply is over ${MAX_REPLY_CHARS} characters` }
  if (!reply.trim()) return { problem: 'the reply is empty' }
  const entries = findHabits(reply.trim())
  if (entries === 'unclosed') return { problem: 'the reply is cut off inside its JSON' }
  if (!entries) return { problem: 'the reply holds no JSON with a "habits" list' }
  const proposals = entries.flatMap(entry => entrySchema.safeParse(entry).data ?? [])
  if (entries.length > 0 && proposals.length === 0) return { problem: 'no entry of the reply has a "habit" text' }
  return { proposals: proposals.slice(0, MAX_PROPOSALS) }
}
