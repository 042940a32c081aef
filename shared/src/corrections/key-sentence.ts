import { toClauses } from './clauses.ts'
import { holdsPhrase } from './extra-phrases.ts'
import { score, signsIn, statesLastingRule } from './score.ts'
import { THRESHOLD } from './weights.ts'

/** A sentence, or as much of a run-on one as can be quoted whole. */
const SENTENCE = /.{1,400}?(?:[.!?](?= )|[。！？]|$)|.{1,300}[ ,，]|.{1,300}/gmu

/** The sentence of the typed words that makes them a rule or a correction, if one does so alone. */
export function keySentence(typed: string, extraPhrases: readonly string[]): string | undefined {
  const sentences = (typed.match(SENTENCE) ?? []).map(text => ({ text, clauses: toClauses(text) }))
  const marked =
    sentences.find(({ clauses }) => statesLastingRule(clauses)) ??
    sentences.find(({ text }) => holdsPhrase(text, extraPhrases))
  if (marked) return marked.text
  return sentences
    .map(({ text, clauses }) => ({ text, points: score(signsIn(clauses)) }))
    .filter(({ points }) => points >= THRESHOLD)
    .sort((a, b) => b.points - a.points)[0]?.text
}
