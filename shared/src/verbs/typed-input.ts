// Reads what a person typed after a slash command's verb. No shell has split it, and a backslash is a plain character.
import { say } from '../messages/host.ts'
import { PhraseError } from '../messages/phrase.ts'
import { clip, oneLine } from '../text/clip.ts'
import type { Input, Verb } from './verb.ts'

const QUOTED = /"([^"]*)"|'([^']*)'|“([^“”]*)”/
const WORD = new RegExp(`(?:${QUOTED.source})(?!\\S)|\\S+`, 'g')
const ALL_QUOTED = new RegExp(`^(?:${QUOTED.source})$`)
const FLAG = /^--([a-z][\w-]*)(?:=([^]*))?$/i

type Syntax = Pick<Verb<never>, 'name' | 'usage' | 'flags' | 'takesText'>

/** Takes off the quotes around a whole text, as a shell would. */
export const unquoted = (text: string): string => ALL_QUOTED.exec(text)?.slice(1).join('') ?? text

export function firstWord(input: string): [word: string, rest: string] {
  const text = input.trim()
  const end = text.search(/\s|$/)
  return [text.slice(0, end), text.slice(end).trim()]
}

export const quoteTyped = (text: string): string => `"${clip(oneLine(text), 40)}"`

export function refuseExtraWords({ name, usage }: Syntax, { text }: Input): void {
  if (!usage && text) throw new PhraseError(say.extraWords({ verb: name, text: quoteTyped(text) }))
}

/** The flag that starts at `words[at]`, and how many words it takes. */
function flagAt(words: string[], at: number, { flags = {} }: Syntax): [string, string | true, number] | undefined {
  const [, typedName = '', attached] = FLAG.exec(words[at] ?? '') ?? []
  const name = typedName.toLowerCase()
  if (!Object.hasOwn(flags, name)) return undefined
  const wanted = flags[name]?.value
  if (!wanted) return attached === undefined ? [name, true, 1] : undefined
  const value = attached ?? words[at + 1]
  if (value === undefined) throw new PhraseError(say.flagNeedsValue({ flag: name, value: wanted }))
  return [name, unquoted(value), attached === undefined ? 2 : 1]
}

export function readTypedInput(typed: string, verb: Syntax): Input {
  const matches = [...typed.matchAll(WORD)]
  const words = matches.map(([word]) => word)
  const found: { at: number; name: string; value: string | true }[] = []
  const plain: number[] = []
  for (let at = 0; at < words.length;) {
    const [name, value = true, length = 1] = flagAt(words, at, verb) ?? []
    if (name) found.push({ at, name, value })
    else plain.push(at)
    at += length
  }

  if (!verb.takesText) {
    const unknown = plain.map(at => words[at] ?? '').find(word => FLAG.test(word))
    if (unknown) throw new PhraseError(say.noFlag({ verb: verb.name, flag: quoteTyped(unknown) }))
  }
  // Inside free text a flag is a word like any other: only those before and after the text count.
  const [first = 0, last = -1] = [plain[0], plain.at(-1)]
  const given = found.filter(({ at }) => !verb.takesText || at < first || at > last)
  const kept = verb.takesText ? words.slice(first, last + 1) : plain.map(at => words[at] ?? '')
  const end = (matches[last]?.index ?? 0) + (words[last]?.length ?? 0)
  return {
    text: verb.takesText ? typed.slice(matches[first]?.index, end) : kept.join(' '),
    words: kept.map(unquoted),
    flags: Object.fromEntries(given.map(({ name, value }) => [name, value])),
  }
}
