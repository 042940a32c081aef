import { pattern, regex } from '@dsh-mind/shared/rules/pattern'
import { words } from '../prose.ts'

const FAULT = /(?:error|issue|problem|bug|warning|failure|crash|exception)s?/
const NOT = /not|no|never|nothing|cannot|unable|(?:is|are|does|do|did|ca|wo|has|have)n'?t/
const GOES_WRONG =
  /broken?|fail|crash|error|wrong|incorrect|happen|occur|persist|missing|hang|freez|blank|empty|stuck|throw|flicker|tim(?:es|ing) out|[45]\d\d\b/
/** "I still don't understand" is about the user, and "still need" is about work that is left. */
const OPINION =
  /understand|get (?:it|why|how|what)|know|think|like|want|agree|sure|clear|convinced|decided|need|have to|follow/
const WORKING = /work|fix|solv|resolv|help|chang|show|appear|load|display|open|start|render|see|compil/

export const en = {
  /** Says by itself that a fault was met before. */
  again: pattern(
    words(
      regex`\bstill,? (?:\w+ ){0,2}?(?:${NOT}\b(?! (?:\w+ )?${OPINION})|${GOES_WRONG})`,
      regex`\bstill (?:get|got|see|ha[sv]|giv|show)\w* (?:\S+ ){0,4}(?:${FAULT}|same)\b|\bstill (?:the )?same\b`,
      regex`\b${FAULT} (?:\w+ ){0,2}(?:still|persists?|remains?|is back|came back|keeps? \w+ing)\b`,
      regex`(?:^\W*|, |\b(?:get|got|getting|see|seeing) )(?:the )?(?:exact )?same (?:exact )?${FAULT}\b(?! (?:in|with|for|on|as in)\b)`,
      regex`\b(?:broken?|fail(?:s|ed|ing)|crash(?:es|ed|ing)|happen(?:s|ed|ing)|${FAULT}) again\b`,
      /(?:\bnot|n'?t) (?:been |actually |really )?(?:fixed|solved|resolved)\b|(?:\bnot|n'?t) (?:fix|solve) (?:it|anything|the)\b/,
    ),
    ['it still hangs', 'same error', 'the bug is back', "that didn't fix it"],
    ["I still don't understand", 'fix the same bug in b.ts', 'we still need docs'],
  ),
  /** Says so only in answer to the fix of a reported fault. */
  unchanged: pattern(
    words(
      regex`(?<!\b(?:I|we|you)(?:'re| are)? (?=still (?!get|see|ha[sv])))\bstill\b(?! (?:${NOT} )?(?:\w+ )?${OPINION}| (?:works?|pass\w*|fine|ok|good)\b)`,
      regex`^\W*(?:\w+[,.] )?(?:(?:it|that|this|the fix)(?:'s| is| does| did)? )?${NOT} (?:seem to )?(?:work|help)`,
      /\bnothing(?: has|'s)? changed|\bdid nothing\b|^\W*no (?:change|difference|luck|effect)\b|\bmade no difference|\bsame as before/,
    ),
    ['the tab is still grey', "nope, that didn't work"],
    ['it still works', 'we still use it'],
  ),
  fault: pattern(
    words(regex`\b(?:${GOES_WRONG}|${FAULT}\b|fix\b|${NOT} (?:\w+ ){0,2}${WORKING})|(?:Error|Exception)\b`),
    "the menu doesn't open",
    'add a menu',
  ),
  /** The fault is over, or the words are a wish or a rule. */
  noComplaint: pattern(
    /\b(?:if|whether|in case|make sure|ensure|should|must|when(?:ever)? it|even though|no longer)\b|\bstill no (?:errors?|issues?|problems?|warnings?)/i,
    'if it still fails',
    'it still fails',
  ),
  saysFixed: pattern(
    /(?<!(?:not|n't|be|been able to) )\b(?:fixed|resolved|solved|corrected)\b|\bshould (?:now )?(?:work|fix|resolve)|\bworks now\b/i,
    'Fixed the crash',
    'it is not fixed',
  ),
  instruments: pattern(
    /\badded (?:\w+ ){0,3}(?:log(?:s|ging)?|debug\w*|diagnostics?|tracing|prints?)\b/i,
    'I added some logging',
    'I added a login page',
  ),
}
