import { toClauses } from './clauses.ts'
import { holdsPhrase } from './extra-phrases.ts'
import { typedProse } from './prose.ts'
import { score, signsIn, statesRule } from './score.ts'
import { THRESHOLD } from './weights.ts'

export interface CorrectionContext {
  /** The message opens its session. */
  first?: boolean
  /** The agent's preceding prose, of any length. */
  previous?: string
}

/** `rule` is an explicit standing rule. `extraPhrases` are a user's literal phrases, each of which marks a correction. */
export function classifyMessage(
  text: string,
  context: CorrectionContext = {},
  extraPhrases: readonly string[] = [],
): 'rule' | 'correction' | undefined {
  const typed = typedProse(text)
  if (!typed) return undefined
  const clauses = toClauses(typed)
  if (statesRule(clauses)) return 'rule'
  if (holdsPhrase(typed, extraPhrases)) return 'correction'
  const signs = signsIn(clauses, context.first, context.previous ?? '')
  return score(signs) >= THRESHOLD ? 'correction' : undefined
}

/** Whether a user's message objects to, undoes or redirects the agent's work, or states a standing rule. */
export function isCorrection(text: string, context?: CorrectionContext): boolean {
  return classifyMessage(text, context) !== undefined
}
