import { pattern, regex } from '@dsh-mind/shared/rules/pattern'
import { words } from '../prose.ts'

const OWN_WORK =
  /code|implementation|logic|fix|change|approach|solution|answer|version|tests?|formula|what I \w+|way I did it/
const AS_MEANT = /correctly|perfectly|fine|properly|as (?:expected|intended|designed)/
const MEANT = /expected|intentional|intended|deliberate/

export const en = {
  fault: pattern(
    words(
      /\bare you sure\b|(?:\bnot|never|n'?t(?: \w+){0,2}) (?:work|see|show|load|there|fix)|\b(?:broken?|wrong|fail(?:s|ing|ed)?)\b/,
      /\b(?:getting|got|get|same) (?:an? |the |this )?(?:\w+ )?(?:error|warning|failure)/,
    ),
    "it doesn't load",
    'load it',
  ),
  persists: pattern(/\bstill\b/i, 'still red', 'distill'),
  why: pattern(/\bwhy\b|\bhow come\b/i, 'why', 'how'),
  /** An apology that only leads up to "but" grants nothing. */
  courtesy: pattern(/(?:\bsorry|\bapolog\w+)[^.,]{0,30},? ?(?:but|however)\b/i, 'sorry, but', 'sorry'),
  grants: pattern(
    words(
      /\byou(?:'re| are| were) (?:\w+ )?(?:right|correct)\b(?! to be)|\b(?:good|great) (?:catch|point|call)\b|\bmy (?:mistake|bad|fault|error)\b/,
      /^(?:correct|yes|right|exactly|true|agreed)\W(?!.*\bbut\b)(?:\W|$)|\bsorry\b|\bapolog|\bI (?:was wrong|missed|forgot|misunderstood|misread|overlooked|broke|should have|made an?)/,
    ),
    'my bad',
    'I was right',
  ),
  defends: pattern(
    words(
      regex`(?:\b(?:is|are|was|were|'s|'re) (?:\w+ )?(?:work(?:ing)?|running|behaving|functioning)(?: \w+)?|\w works) ${AS_MEANT}`,
      regex`\b${OWN_WORK} ?(?:is|are|was|were|'s) (?:actually |already |still |indeed )?(?:correct|right|fine|valid|${MEANT})\b`,
      regex`\b(?:it|this|that) ?(?:is|was|'s) (?:(?:actually|already) (?:correct|right|fine)|(?:actually )?${MEANT})\b`,
      /\bno (?:need|reason) to (?:change|fix|modify)|\bno changes? (?:is |are )?(?:needed|required|necessary)|\bon your (?:end|side)\b/,
      /\b(?:by design|on purpose|(?:is|are|'s) (?:\w+ ){0,2}(?:expected|intended) (?:and \w+ )?behaviou?r|actually (?:expected|correct)|nothing (?:is )?(?:wrong|broken))\b/,
      /(?:\bnot|n't) (?:actually |really )?(?:a|an|my|our) (?:\w+ )?(?:bug|problem|issue|mistake|fault)\b|\bas I (?:already )?(?:said|explained|mentioned)/,
      /\bI (?:already (?:did|fixed|explained|said|told|handled|added)|stand by|did(?: not|n't) (?:break|change|touch)|did (?:exactly )?what you|was (?:right|correct)|disagree)/,
    ),
    'that is actually right',
    'that is right',
  ),
  /** Before a defence, these make it a goal. */
  goal: pattern(/\b(?:if|whether|ensure|sure|verify|check|confirm|so|should|now|test|until|why)\b/i, 'see if', 'the'),
  but: pattern(/\b(?:but|however|except)\b/i, 'but', 'button'),
}
