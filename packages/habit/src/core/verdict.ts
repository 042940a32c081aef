// Reads the judge's reply.
import type { Text } from '@dsh-mind/shared/messages/phrase'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import * as z from 'zod'
import { cleanGuard } from './guards.ts'
import { MAX_EVIDENCE, proposedRule } from './texts.ts'
import { CONFIDENCES, type Findings, type Guard, SCOPES } from './types.ts'
import { fault } from '../messages/faults.ts'

/** Far more than the token cap lets through. */
const MAX_REPLY_CHARS = 32_000
/** Each try scans the rest of the reply, so their number is bounded. */
const MAX_TRIES = 50
/** The instructions' own example, which a model may echo. */
const PLACEHOLDER = /^[.…\s]*$/

const APOLOGY = pattern(
  /(?:^|[.!?"\n。！]\s*)(?:(?:I(?:'m|’m| am) )?(?:\w+ )?sorry\b|(?:I |my )apolog|I(?: can(?:no|['’])t| could(?: no|n['’])t| won['’]t|(?:'m|’m| am) (?:unable|not able)) (?:to )?(?:help|assist|comply|answer|process|do|analy|read|provide)|很?抱歉|对不起|我(?:无法|不能))/i,
  ["I'm sorry, but no", 'Hm. I cannot help with that', '{"error": "Sorry"}', '抱歉，无法处理'],
  ['Do not say sorry', 'I cannot see a lasting preference', '不要说抱歉'],
)

function toGuard(proposed: Guard): Guard | undefined {
  try {
    return cleanGuard(proposed)
  } catch {
    return undefined
  }
}

const word = z.string().trim().toLowerCase()
const reference = z.string().trim().min(1).optional().catch(undefined)
const guardText = z.string().min(1).optional().catch(undefined)
const idsSchema = z.preprocess(
  value => [value ?? []].flat().filter(each => typeof each === 'string' || typeof each === 'number'),
  z.array(z.coerce.string().trim()),
)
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
      // Only a person can make a guard strict.
      guard: z.object({ command: guardText, path: guardText }).transform(toGuard).optional().catch(undefined),
    })
    .refine(entry => !APOLOGY.test(entry.habit) && (!PLACEHOLDER.test(entry.habit) || entry.repeats)),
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

interface Lists {
  entries: unknown[]
  retires: string[]
}

/** `{"habits": null}` is no answer, so it must not use up the evidence. */
function listsIn(json: string): Lists | undefined {
  try {
    const value = JSON.parse(json) as unknown[] | { habits?: unknown; retires?: unknown }
    const { habits, retires: named } = Array.isArray(value) ? { habits: value, retires: [] } : value
    const entries = habits && typeof habits === 'object' ? [habits].flat() : undefined
    const inEntries = (entries ?? []).map(entry => (entry as { retires?: unknown } | null)?.retires)
    const retires = [named, ...inEntries].flatMap(each => idsSchema.parse(each))
    return entries || retires.length > 0 ? { entries: entries ?? [], retires } : undefined
  } catch {
    return undefined
  }
}

/** The last list of habits in the reply, since a model that thinks aloud answers at the end. */
function findLists(reply: string): Lists | 'unclosed' | undefined {
  const bare = reply.replace(/^```\w*|```$/g, '').trim()
  const whole = bare.startsWith('[') ? bracketed(bare, 0) : undefined
  if (whole?.end === bare.length) return listsIn(whole.json)

  let found: Lists | 'unclosed' | undefined
  let readTo = 0
  for (const { index } of reply.matchAll(/\{\s*"/g).take(MAX_TRIES)) {
    if (index < readTo) continue
    const value = bracketed(reply, index)
    if (!value && /^\{\s*"habits"/.test(reply.slice(index))) return 'unclosed'
    const lists = value && listsIn(value.json)
    if (!lists) continue
    found = lists
    readTo = value.end
  }
  return found
}

export type Verdict = Findings | { problem: Text }

/** Only the fields of a `Proposal` get through, so a reply can never set a status. */
export function readVerdict(reply: string): Verdict {
  if (reply.length > MAX_REPLY_CHARS) return { problem: fault.replyLong({ n: MAX_REPLY_CHARS }) }
  if (!reply.trim()) return { problem: fault.replyEmpty() }
  const lists = findLists(reply.trim())
  if (lists === 'unclosed') return { problem: fault.replyCut() }
  if (!lists) return { problem: fault.replyNoList() }
  const { entries, retires } = lists
  const proposals = entries.flatMap(entry => entrySchema.safeParse(entry).data ?? []).slice(0, MAX_EVIDENCE)
  if (retires.length > 0) return { proposals, retires }
  if (proposals.length > 0) return { proposals }
  if (APOLOGY.test(reply.trim())) return { problem: fault.replyApology() }
  return entries.length > 0 ? { problem: fault.replyNoText() } : { proposals }
}
