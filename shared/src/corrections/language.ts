import type { Part } from '../rules/pattern.ts'
import type { Cue } from './weights.ts'

/**
 * A pattern, a message that it must match, and one that it must not. It sees the output of `toClauses`: lower case,
 * simplified Chinese, negations contracted, no apostrophes, one clause a line, no punctuation but a closing `?`, and
 * `§` for anything quoted. So `^` and `$` are a clause's ends, and only `[^]` or `\s` crosses into the next.
 * Give every repeat of more than one word a bound.
 */
export type Phrase = [pattern: RegExp, mustMatch: string, mustNotMatch: string]

/** All that the detector knows of one language. */
export interface Language {
  /** A message without this is not searched for the language's cues. */
  script: RegExp
  wordStart: Part
  wordEnd: Part
  spellings: [variant: RegExp, usual: string][]
  /** Dropped from the start of a clause. */
  filler: RegExp
  condition: RegExp
  question: RegExp
  /** A question that asks for something to be done. */
  request: RegExp
  /** How the agent's own message ends when it waits for an answer. */
  agentAsks: RegExp
  cues: Partial<Record<Cue, Record<string, Phrase>>>
}
