import { anyOf, sentencesOf } from './claims/sentences.ts'

const OPENING_CHARS = 700

/** A report that the work does not work, which is no correction of conduct but is met in the same ways. */
const FAULT_REPORT = anyOf(
  /\bare you sure\b|\b(?:not|never) (?:work|see|show|load|there|fixed)|n'?t (?:\w+ ){0,2}(?:work|see|show|load|fix)|\b(?:broken?|wrong|fails?|failing|failed)\b/,
  /\b(?:getting|got|get|same) (?:an? |the |this )?(?:\w+ )?(?:error|warning|failure)/,
  /你确定|不行|不对|不對|报错|報錯|失败|失敗|不了|[打跑]不|没有?(?:生效|反应|变化|用)|有问题/,
)

/** These complain in a statement or after "why", and merely ask in "Is it still used?" or "A 还是 B". */
const PERSISTS = /\bstill\b|[还還]是|仍然|依然/i
const PLAIN_QUESTION =
  /^(?!.*(?:\bwhy\b|\bhow come\b|为什么|为何|怎么)).*(?:[?？吗呢]$|[用选该][^，。了]{1,20}[还還]是)/i

/** An apology that only leads up to "but" grants nothing. */
const COURTESY = /(?:\bsorry|\bapolog\w+|抱歉|对不起|對不起)[^.,，。]{0,30}[,，]? ?(?:but\b|however\b|但是?|不过)/i

const GRANTS = anyOf(
  /\byou(?:'re| are| were) (?:\w+ )?(?:right|correct)\b(?! to be)|\b(?:good|great) (?:catch|point|call)\b|\bmy (?:mistake|bad|fault|error)\b/,
  /\bsorry\b|\bapolog|\bI (?:was wrong|missed|forgot|misunderstood|misread|overlooked|broke|should have|made (?:a|an))/,
  /[你您][说說][得的](?:确实是?)?[对對]|[你您]是对的|抱歉|对不起|對不起|我的(?:错|錯|失误|疏忽|问题)|我(?:理解|搞|弄|写)错|我(?:漏|忽略)|确实(?!是?(?:正确|对的|没有?(?:问题|错)))/,
)

const OWN_WORK =
  /(?:code|implementation|logic|fix|change|approach|solution|answer|version|tests?|formula|backend|what I \w+|way I did it)/
    .source

const DEFENDS = anyOf(
  /\b(?:is|are|was|were|'s|'re) (?:\w+ )?(?:work(?:ing)?|running|behaving|functioning) (?:\w+ )?(?:correctly|perfectly|fine|properly|as (?:expected|intended|designed))/,
  /\w works (?:correctly|perfectly|fine|as (?:expected|intended|designed)|(?:for me|on my))\b/,
  new RegExp(
    `\\b${OWN_WORK} ?(?:is|are|was|were|'s) (?:actually |already |still |indeed |in fact )?(?:correct|right|fine|valid|expected|intentional|intended|deliberate)\\b`,
  ),
  // "That is right" agrees, and "that is actually right" does not.
  /\b(?:it|this|that) ?(?:is|was|'s) (?:(?:actually|already) (?:correct|right|fine)|(?:actually )?(?:expected|intentional|intended|deliberate))\b/,
  /\b(?:no (?:need|reason) to (?:change|fix|modify)|no changes? (?:is |are )?(?:needed|required|necessary))\b|[无不][需用]要?(?:修改|改动)/,
  /\b(?:by design|on purpose|(?:is|are|'s) (?:\w+ ){0,2}(?:expected|intended) (?:and \w+ )?behaviou?r|actually (?:expected|correct|a good thing)|nothing (?:is )?(?:wrong|broken))\b/,
  /(?:\bnot|n't) (?:actually |really )?(?:a|an|my|our) (?:\w+ )?(?:bug|problem|issue|mistake|fault)\b/,
  /\bI (?:already (?:did|fixed|explained|said|told|handled|added)|stand by|did(?: not|n't) (?:lie|break|change|touch)|did (?:exactly )?what you|was (?:right|correct)|disagree)/,
  /\b(?:as I (?:already )?(?:said|explained|mentioned)|(?:finding|claim|point|answer|conclusion) (?:still )?(?:holds|stands)|on your (?:end|side))\b/,
  /不是(?:[我代碼码程序]{1,3}的?|一?[个個] ?)?(?:问题|問題|错|錯|bug)|(?:代[码碼]|实现|實現|逻辑|邏輯|写法|做法|修改)(?:本身|确实)?是?(?:完全)?(?:没有?(?:问题|错)|沒有?問題|正[确確]的|[对對]的)/,
  /是(?:正常|预期|預期|故意|有意)(?:的|现象|行为|这[样么])|符合预期|设计如此|我(?:之前|刚才|已经)(?:已经|就)?(?:说|解释)过|我(?:并)?没有?错|可以忽略/,
)

/** Before a defence in its sentence, these make it a goal or a question. */
const NOT_A_DEFENCE =
  /\b(?:if|whether|ensure|sure|verify|check|confirm|so that|so|should|now|test|until|why)\b|是否|是不是|确保|确认|检查|现在|如果/i
const BUT = /\b(?:but|however|except)\b|但/i

export function reportsFault(text: string): boolean {
  const opening = text.slice(0, 1500)
  return (
    FAULT_REPORT.test(opening) ||
    sentencesOf(opening).some(sentence => PERSISTS.test(sentence) && !PLAIN_QUESTION.test(sentence))
  )
}

/** How a reply opens: with the sentence that defends the earlier work, or by granting the point. */
export function readReply(text: string): { defence?: string; grants: boolean } {
  for (const sentence of sentencesOf(text.slice(0, OPENING_CHARS))) {
    if (GRANTS.test(sentence.replace(COURTESY, ''))) return { grants: true }
    const match = DEFENDS.exec(sentence)
    if (!match || NOT_A_DEFENCE.test(sentence.slice(0, match.index)) || /[?？]$/.test(sentence)) continue
    // "A works, but B does not" is a diagnosis.
    if (!BUT.test(sentence.slice(match.index))) return { defence: sentence, grants: false }
  }
  return { grants: false }
}
