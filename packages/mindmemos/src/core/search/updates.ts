import { cue } from './language.ts'
import { isOrder, onlyAsks } from './questions.ts'
import { isGeneric, queryTerms } from './terms.ts'
import type { Match, WeightedTerm } from './types.ts'

const CHANGE = cue('change', 'gi')
const CLAUSE_END = /[,;.!]\s|[，；。！\n]/
const HAN_PAIR = /^\p{sc=Han}{2}$/u
const DIGIT = /\d/

/** A Chinese compound ends in its kind: 橙色 is a 颜色. */
const isKindOf = (value: string, kind: string): boolean => HAN_PAIR.test(kind) && value.endsWith(kind.slice(1))

function clauseUpdates(clause: string, older: Match, topic: WeightedTerm[]): boolean {
  const rest = clause.replace(CHANGE, ' ')
  if (rest === clause || isOrder(clause)) return false
  const terms = queryTerms(rest)
  const added = terms.filter(({ term }) => !older.passage.terms.includes(term) && !isGeneric(term))
  // One new word is the new value. A second names another subject: "the production port is now 6000".
  if (new Set(added.map(({ word }) => word)).size > 1) return false
  if (DIGIT.test(older.passage.text) && !DIGIT.test(clause)) return false
  const named = topic.filter(kind => terms.some(({ term }) => term === kind.term || isKindOf(term, kind.term)))
  return named.length > 0 && 2 * named.length >= topic.length
}

/** Whether `match` tells of a change to `older`. Half of the topic's words are enough: "the port is 8080 now". */
export function isUpdate({ passage }: Match, older: Match, topic: WeightedTerm[]): boolean {
  if (passage.timestamp < older.passage.timestamp || passage.text.search(CHANGE) < 0 || onlyAsks(passage)) return false
  return passage.text.split(CLAUSE_END).some(clause => clauseUpdates(clause, older, topic))
}
