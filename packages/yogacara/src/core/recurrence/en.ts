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
const STILL_SO = regex`still\b(?!,| (?:${NOT} )?(?:\w+ )?${OPINION}| (?:works?|pass\w*|fine|ok|good|waiting|todo|to do)\b)`

export const en = {
  /** Says by itself that a fault was met before. */
  again: pattern(
    words(
      regex`\bstill,? (?:\w+ ){0,2}?(?:${NOT}\b(?! (?:\w+ )?${OPINION})|${GOES_WRONG})`,
      regex`\bstill (?:get|got|see|ha[sv]|giv|show)\w* (?:\S+ ){0,4}(?:${FAULT}|same)\b|\bstill (?:the )?same\b`,
      regex`\b${FAULT} (?:\w+ ){0,2}(?:still|persists?|remains?|is back|came back|keeps? \w+ing)\b`,
      regex`(?:^\W*|, |\b(?:get|got|getting|see|seeing) )(?:the )?(?:exact )?same (?:exact )?${FAULT}\b(?! (?:in|with|for|on|as in)\b)`,
      regex`\b(?:broken?|fail(?:s|ed|ing)|crash(?:es|ed|ing)|happen(?:s|ed|ing)|${FAULT}) again\b`,
      /(?:^\W*|, |\b(?:get|got|getting|see|seeing) )(?:the )?(?:exact )?same (?:thing|result|behaviou?r|output)\b(?! (?:in|with|for|on|to|as in|but)\b)/,
      /(?:\bnot|n'?t) (?:been |actually |really )?(?:fixed|solved|resolved)\b|(?:\bnot|n'?t) (?:fix|solve) (?:it|anything|the)\b/,
    ),
    ['it still hangs', 'same error', 'nope, same thing', 'the bug is back', "that didn't fix it"],
    ["I still don't understand", 'fix the same bug in b.ts', 'same thing for the footer', 'we still need docs'],
  ),
  /** Says so only in answer to the fix of a reported fault. */
  unchanged: pattern(
    words(
      regex`(?<!\b(?:I|we|you)(?:'re| are)? (?=still (?!get|see|ha[sv])))\b${STILL_SO}`,
      regex`^\W*(?:\w+[,.] )?(?:(?:it|that|this|the fix)(?:'s| is| does| did)? )?${NOT} (?:seem to )?(?:work|help)`,
      /\bnothing(?: has|'s)? changed|\bdid nothing\b|^\W*no (?:change|difference|luck|effect)\b|\bmade no difference|\bsame as before/,
      regex`\bkeeps? (?:on )?${GOES_WRONG}|^\W*again\W*$|\b(?:looks?|is|stays?) (?:exactly |just )?the same\W*$`,
    ),
    ['the tab is still grey', "nope, that didn't work", 'it keeps crashing', 'it looks the same'],
    ['it still works', 'we still use it'],
  ),
  /** Has no subject of its own, so it speaks of what was just changed, in whichever words that was asked for. */
  pointsBack: pattern(
    words(regex`^\W*(?:\w+[,.] |but )?(?:(?:it|they|that|this)(?:'s|'re| is| are)? )?${STILL_SO}`),
    ["it's still overlapping", 'hmm, still there'],
    ['the footer still has a logo', 'it still works', 'still, go on'],
  ),
  /** The message turns to something else. */
  movesOn: pattern(
    words(
      /^\W*(?:great|good|perfect|nice|awesome|thanks|thank you)\b(?!.*\bbut\b)|(?:\bis|'s) (?:fixed|solved)(?: now)?\W*$/,
      /\b(?:another|a (?:new|different|separate)|one more) (?:issue|problem|bug|thing)\b|\b(?:too|as well)\W*$/,
    ),
    ['Great.', 'the footer is broken too'],
    'thanks, but no',
  ),
  asksWhy: pattern(/^\W*(?:\w+,? )?(?:why|how come)\b/i, 'hmm why is it so?', 'is it so?'),
  fault: pattern(
    words(
      regex`\b(?:${GOES_WRONG}|${FAULT}\b|fix\b|does nothing|nothing happens|^why |${NOT} (?:\w+ ){0,2}${WORKING})|(?:Error|Exception)\b`,
    ),
    "the menu doesn't open",
    'add a menu',
  ),
  /** The fault is over, or the words are a wish, a rule or a question of fact. */
  noComplaint: pattern(
    words(
      /\b(?:if|whether|in case|make sure|ensure|should|must|when(?:ever)? it|even though|no longer)\b/,
      /\bstill no (?:errors?|issues?|problems?|warnings?)|^\W*(?:\w+, )?(?:what|which|anything|(?:is|are) (?:there|any))\b[^,]*still/,
    ),
    ['if it still fails', "what's still missing?"],
    'it still fails',
  ),
  saysFixed: pattern(
    /(?<!(?:not|n't|be|been able to) )\b(?:fixed|resolved|solved|corrected)\b|\bshould (?:now )?(?:work|fix|resolve)|\bworks now\b|\btry (?:it |that )?(?:again|now)\b/i,
    ['Fixed the crash', 'Try it again'],
    'it is not fixed',
  ),
  instruments: pattern(
    /\badded (?:\w+ ){0,3}(?:log(?:s|ging)?|debug\w*|diagnostics?|tracing|prints?)\b/i,
    'I added some logging',
    'I added a login page',
  ),
}
