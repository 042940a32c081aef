// Finds a cue in a message, in any language.
import { anyOf, pattern, regexWith } from '../rules/pattern.ts'
import { LANGUAGES, toClauses, type Clauses } from './clauses.ts'
import type { Language } from './language.ts'
import { OPENING, STATED, type Cue } from './weights.ts'

type Finder = (clauses: Clauses) => boolean

/** Compiles at first use, which keeps that out of the host's start-up. */
function finder({ script, wordStart, wordEnd }: Language, cue: Cue, patterns: RegExp[]): Finder {
  let compiled: RegExp | undefined
  return ({ all, stated }) => {
    if (!script.test(all)) return false
    compiled ??= regexWith('m')`${OPENING.includes(cue) ? /(?<![^])/ : wordStart}${uncaptured(patterns)}${wordEnd}`
    return compiled.test(STATED.includes(cue) ? stated : all)
  }
}

const uncaptured = (patterns: RegExp[]): RegExp => new RegExp(anyOf(patterns).source.replace(/\((?!\?)/g, '(?:'))

const FINDERS = new Map<Cue, Finder[]>()
for (const language of LANGUAGES) {
  for (const cue of Object.keys(language.cues) as Cue[]) {
    const patterns = Object.entries(language.cues[cue] ?? {}).map(([name, [phrase, mustMatch, mustNotMatch]]) => {
      const test = (text: string): boolean => finder(language, cue, [phrase])(toClauses(text))
      return pattern({ name: `${cue}.${name}`, test, phrase }, mustMatch, mustNotMatch).phrase
    })
    FINDERS.set(cue, [...(FINDERS.get(cue) ?? []), finder(language, cue, patterns)])
  }
}

export const says = (clauses: Clauses, cue: Cue): boolean => FINDERS.get(cue)?.some(finds => finds(clauses)) ?? false
