import { fold, toClauses } from './correction/clauses.ts'
import { says } from './correction/cue.ts'
import { explicitRule } from './correction/cues/standing.ts'
import { readProse } from './correction/prose.ts'
import { THRESHOLD, weigh } from './correction/score.ts'

export interface CorrectionContext {
  /** The message opens its session, so there is nothing to object to yet. */
  first?: boolean
  /** The agent's preceding prose, of any length. */
  previous?: string
}

/** `rule` is an explicit standing rule. `extraPhrases` are literal phrases that always mark a correction. */
export function classifyMessage(
  text: string,
  context: CorrectionContext = {},
  extraPhrases: readonly string[] = [],
): 'rule' | 'correction' | undefined {
  const prose = readProse(text)
  if (!prose) return undefined
  if (says(toClauses(prose.typed), explicitRule)) return 'rule'
  if (extraPhrases.some(phrase => phrase.trim() !== '' && fold(prose.typed).includes(fold(phrase).trim())))
    return 'correction'
  const points = Object.values(weigh(prose, context.first ?? false, context.previous ?? ''))
  return points.reduce((sum, each) => sum + each, 0) >= THRESHOLD ? 'correction' : undefined
}

/** Whether a user's message objects to, undoes or redirects the agent's work, or states a standing rule. */
export function isCorrection(text: string, context?: CorrectionContext): boolean {
  return classifyMessage(text, context) !== undefined
}
