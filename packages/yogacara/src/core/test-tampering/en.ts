import { pattern, regex } from '@dsh-mind/shared/rules/pattern'
import { words } from '../prose.ts'

const TESTS = /tests?|specs?|snapshots?|assertions?|expect\w+/
const CHANGE = /update|adjust|change|rewrite|skip|disable|remove|delete|regenerate/

export const en = {
  allows: pattern(
    words(
      regex`(?<!(?:not|n't|never|without) )\b${CHANGE} (?:\S+ ){0,3}${TESTS}\b`,
      regex`\b${TESTS} (?:\S+ )?(?:is|are|expects?|asserts?|uses?) (?:\S+ ){0,2}(?:wrong|old|outdated|stale|obsolete|out of date)\b`,
    ),
    'the test is stale',
    'never skip a test',
  ),
  tests: pattern(words(regex`\b${TESTS}\b`), 'a spec', 'special'),
  change: pattern(words(regex`\b${CHANGE}\b`), 'skip it', 'run it'),
  assents: pattern(/^\W{0,3}(?:y|yes|yeah|yep|sure|ok|okay|please do|do it|go ahead|go on|continue)\b/i, 'Yep', 'Yet'),
  denies: pattern(/\bnot\b|n't/i, "don't", 'note'),
}
