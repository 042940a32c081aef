/**
 * One kind of thing that people say. Patterns see the output of `toClauses`: lower case, simplified Chinese, negations
 * contracted, no apostrophes, one clause a line, no punctuation but a closing `?`, and `§` for anything quoted.
 * So `^` and `$` are a clause's ends, `.` stays inside a clause and `[^]` crosses into the next.
 * English patterns match whole words. A repeat spans one word or has a bound, so none can blow up.
 */
export interface Phrases {
  en: readonly RegExp[]
  zh: readonly RegExp[]
  /** The patterns count only at the very start of the message. */
  opening?: boolean
}

export interface Cue extends Phrases {
  /** Added once to the score, however many of the patterns match. */
  points: number
  /** The patterns do not count in a question, a condition or an aside, where the same words ask or describe. */
  stated?: boolean
}

const HAN = /[\u4e00-\u9fff]/
const compiled = new WeakMap<Phrases, Record<'en' | 'zh', RegExp>>()

function anyOf(patterns: readonly RegExp[], before: string, after: string): RegExp {
  const choices = patterns.map(pattern => pattern.source.replace(/\((?!\?)/g, '(?:')).join('|')
  return new RegExp(`${before}(?:${choices || '[]'})${after}`, 'm')
}

/** Compiled at first use, which keeps it out of the host's start-up. */
function compile(phrases: Phrases): Record<'en' | 'zh', RegExp> {
  const messageStart = '(?<![^])'
  const patterns = {
    en: anyOf(phrases.en, phrases.opening ? messageStart : '\\b', '(?![a-z0-9])'),
    zh: anyOf(phrases.zh, phrases.opening ? messageStart : '', ''),
  }
  compiled.set(phrases, patterns)
  return patterns
}

export function says(clauses: string, phrases: Phrases): boolean {
  const { en, zh } = compiled.get(phrases) ?? compile(phrases)
  return en.test(clauses) || (HAN.test(clauses) && zh.test(clauses))
}
