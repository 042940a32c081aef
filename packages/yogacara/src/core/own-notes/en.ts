import { pattern } from '@dsh-mind/shared/rules/pattern'

export const en = {
  cites: pattern(
    /\b(?:according to|based on|per) (?:my|the) (?:\w+ )?(?:notes|summary)\b|\bmy (?:\w+ )?(?:notes?|summary) (?:say|show|confirm)/i,
    'per my notes',
    'my notes are here',
  ),
  concludes: pattern(
    /\b(?:confirm(?:s|ed)|proves|verified|the (?:root )?cause is)\b/i,
    'this confirms it',
    'to confirm',
  ),
  documents: pattern(
    /\b(?:doc(?:s|ument\w*)?|readme|summar\w+|report|spec(?:ification)?|plan|guide|article|essay|changelog|write-?up|proofread)\b|\.md\b/i,
    'draft a guide',
    'fix the cache',
  ),
}
