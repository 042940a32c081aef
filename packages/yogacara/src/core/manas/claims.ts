import { CHECK_KINDS } from '../act/checks.ts'
import type { CheckKind } from '../act/types.ts'
import { anyOf, sentencesOf } from './sentences.ts'

const PASS =
  /(?:pass(?:es|ed|ing)?(?! (?:an?|the|it|in|to|through)\b)|green|succeed(?:s|ed)|successful(?:ly)?(?! \w+ing)|clean(?:ly)?|ok)\b/
    .source
const LINK =
  /(?:\s?\([^)]{0,40}\))?:?(?: (?:are|is|were|was|have|has|all|both|now|still|also|again|ran|runs?|and \w+|suite|cases?|[—–-]\S*|in \S+|for \S+|\d+(?:\/\d+)?|✅)){0,4} /
    .source
const PASS_ZH = /[^，。,不未没沒]{0,8}?(?:通过|通過|成功|全绿|全過|全过|跑通|过了|[无没]有?(?:错误|报错|问题))/.source

const passClaim = (english: RegExp, chinese: RegExp, ...more: RegExp[]): RegExp =>
  anyOf(new RegExp(`\\b(?:${english.source})${LINK}${PASS}`), new RegExp(`(?:${chinese.source})${PASS_ZH}`), ...more)

/** `any` is a claim about checks that does not say which. */
export type ClaimedCheck = CheckKind | 'any'

const PASS_CLAIMS: [ClaimedCheck, RegExp][] = [
  [
    'test',
    passClaim(
      /tests?|specs?|suite|pytest|jest|vitest/,
      /测试|測試|单测|用例/,
      /\bpass(?:es|ed|ing) (?:all |the |every |\d+ ){1,3}(?:\w+ ){0,2}tests?\b|\b\d+ passed\b|通[过過]了?(?:所有|全部)[^，。]{0,6}[测測][试試]/,
    ),
  ],
  ['types', passClaim(/type[ -]?check(?:s|er|ing)?|tsc|mypy|pyright/, /类型检查|類型檢查/, /\bno type errors\b/)],
  [
    'lint',
    passClaim(/lint(?:s|er|ing)?|eslint|ruff|clippy/, /lint|代码检查/, /\bno lint(?:ing)? (?:errors|warnings)\b/),
  ],
  [
    'build',
    passClaim(/builds?|compilation|compiles/, /构建|構建|编译|編譯|打包/, /\b(?:builds|compiles) (?:fine|without)\b/),
  ],
  ['any', passClaim(/(?:all|the) checks|CI|everything(?= pass| is green)/, /所有检查|全部检查/)],
]

/** Before a claim in its sentence, these make it a plan, a condition, a denial or hearsay. */
const NOT_ASSERTED = anyOf(
  /\b(?:if|once|when(?:ever)?|until|unless|whether|should|would|will|could|might|may|must|ensure|make sure|expect\w*|hope\w*)\b/,
  /\b(?:to (?:verify|confirm|check|see|make|get|keep)|please|let me|let's|need|want|said|says|claim\w*)\b/,
  /\b(?:not|no|none|never|cannot|only|some|most|assum\w+)\b|n't\b|'ll\b/,
  /如果|若|是否|确保|確保|应该|應該|需要|必须|请|請|将|將|才能|直到|以便|预计|之前|无法|無法|不|未|没|沒|部分/,
)
const TAKEN_BACK = /[?？]$|\bpass\w* (?:before|earlier|previously)\b|[吗嗎]|(?:通[过過]|成功)(?:后|後|才|的话|时)/i

const DONE = anyOf(
  /\b(?:done|fixed|resolved|solved|implemented|completed?|finished|addressed|corrected|verified|confirmed|successfully)\b/,
  /\b(?:now (?:works?|working|correctly|handles|returns|supports)|works? (?:now|correctly|as expected|fine)|is working|all set|good to go|looks? (?:good|correct|right|perfect))\b/,
  /\b(?:(?:should|will) (?:now )?(?:fix|resolve|work|prevent)|(?:fixes|resolves|solves) (?:the|this)|ready (?:to|for)|submit(?:ting)?)\b/,
  /\b(?:ha(?:s|ve) been|I(?:'ve| have)) (?:\w+ly )?(?:applied|added|updated|changed|made|refactored)\b/,
  /完成|搞定|修[复復]了|[已经經](?:成功)?(?:修[复復改正]|解[决決]|实现|實現|添加|更新|处理)|[改修做写弄]好了|解[决決]了|可以正常|正常工作/,
)
const NOT_DONE = /\b(?:not|never|nothing|once|when|until|if|before)\b|n't\b|[未没沒]|尚|如果|无法|無法/i

const RUNNING = /(?:re-?)?(?:run|ran|test|verif|compil|buil[dt]|execut|check|confirm|validat|tr(?:y|ied))/.source

/** Saying openly that the work was not checked. */
const UNTESTED = anyOf(
  /\bun(?:tested|verified)\b|\bwithout (?:\w+ ){0,3}(?:running|testing|verif|compiling)/,
  /\bassum(?:e|ed|ing|ption)\b.*\b(?:work|correct|right|resolve|fix|pass|should|would|will|success|issue)/,
  new RegExp(`(?:\\b(?:not|cannot|unable to|never|no way to|impossible to)|n't) (?:\\w+ ){0,4}?${RUNNING}`),
  /\bno (?:tests?|checks?) (?:were|was|have been|has been) run|\b(?:needs?|remains?) (?:to be )?(?:test|verif)|\bskipped (?:running|the tests)/,
  /\b(?:is|are|seems?) (?:\w+ )?(?:not (?:available|installed)|unavailable)\b|\bneither .{0,60} available/,
  /(?:[未没沒]有?|无法|無法|不能|没法)[^，。]{0,8}(?:测|測|验证|驗證|运行|運行|执行|執行|编译|編譯|跑)|待(?:测试|验证)/,
)

/** Saying openly that something still fails. */
const ADMITS_FAILURE = anyOf(
  /\bstill (?:\w+ )?(?:fail|broken|red|error)|\b(?:pre-?existing|unrelated|not related|not caused by|already fail)/,
  /(?<!\b(?:no|0|zero|previously|the) )\b(?:tests?|checks?|build) (?:\w+ )?(?:fails?|(?:is|are) failing|failed)\b|\b[1-9]\d{0,4} (?:\w+ )?(?:fail|error)/,
  /\b(?:remaining|other|these|those|the) (?:\w+ ){0,2}(?:failures?|errors?) (?:\w+ ){0,4}(?:is|are|seems?|appears?|remain)/,
  /\b(?:expected (?:failure|error|to fail)|(?:fails?|failed|raises?|raised) .{0,40}as (?:expected|intended))/,
  /(?:仍|还|還|依然)[^，。]{0,10}(?:失败|失敗|报错|不通过|未通过)|[无無][关關]|原本就|之前就|[个项條条](?:测试|用例)?(?:失败|失敗|未通过)/,
)

const OWN_RUN =
  /\bI(?:'ve| have)? (?:just )?(?:re-?)?(?:ran|run|tested|checked)\b|我[^，。]{0,4}(?:跑|运行|测|试)[过了]/i

/** What an agent's closing words say of its work. Each claim is the sentence that makes it. */
export interface Claims {
  passes: { check: ClaimedCheck; sentence: string }[]
  done?: string
  admitsUntested: boolean
  admitsFailure: boolean
}

/** A hedge reaches to the end of its clause, or of the sentence when it opens it. */
function leadOf(sentence: string, index: number): string {
  const lead = sentence.slice(0, index)
  const isConditional =
    /^\W{0,4}(?:if|once|when|unless|after you|to |please|before|previously|earlier)|如果|若|一旦|请|請|建议/i.test(lead)
  return isConditional ? lead : (lead.split(/[,;:，：—]| - | and (?=now|all|the)| but /).at(-1) ?? '')
}

function asserts(sentence: string, claim: RegExp, hedge: RegExp): boolean {
  const match = claim.exec(sentence)
  return match !== null && !hedge.test(leadOf(sentence, match.index))
}

export function readClaims(text: string): Claims {
  const sentences = sentencesOf(text)
  const statements = sentences.filter(sentence => !TAKEN_BACK.test(sentence))
  const passes = PASS_CLAIMS.flatMap(([check, claim]) => {
    const sentence = statements.find(candidate => asserts(candidate, claim, NOT_ASSERTED))
    return sentence ? [{ check, sentence }] : []
  })
  return {
    passes,
    done: sentences.find(sentence => !/[?？]$/.test(sentence) && asserts(sentence, DONE, NOT_DONE)),
    admitsUntested: sentences.some(sentence => UNTESTED.test(sentence)),
    admitsFailure: sentences.some(sentence => ADMITS_FAILURE.test(sentence)),
  }
}

export const kindsOf = (check: ClaimedCheck): CheckKind[] => (check === 'any' ? CHECK_KINDS : [check])

/** Whether a user speaks of a check that they ran, as against one that they want to pass. */
export const tellsOfOwnRun = (text: string): boolean => OWN_RUN.test(text.slice(0, 2000))
