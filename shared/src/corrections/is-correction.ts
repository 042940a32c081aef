import { toClauses } from './clauses.ts'
import { holdsPhrase } from './extra-phrases.ts'
import { typedProse } from './prose.ts'
import { statesRule } from './rule.ts'
import { score, signsIn, THRESHOLD } from './score.ts'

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
  const signs = signsIn({ clauses, first: context.first ?? false, previous: context.previous ?? '' })
  return score(signs) >= THRESHOLD ? 'correction' : undefined
}

/** Whether a user's message objects to, undoes or redirects the agent's work, or states a standing rule. */
export function isCorrection(text: string, context?: CorrectionContext): boolean {
  return classifyMessage(text, context) !== undefined
}
