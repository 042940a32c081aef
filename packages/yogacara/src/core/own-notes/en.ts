import { pattern } from '@dsh-mind/shared/rules/pattern'

export const en = {
  cites: pattern(
    /\b(?:according to|based on|per) (?:my|the) (?:\w+ )?(?:notes|summary)\b|\bmy (?:\w+ )?(?:notes?|summary) (?:say|show|confirm)/i,
    'per my notes',
    'my notes are here',
  ),
}
