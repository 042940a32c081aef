import { CHECK_KINDS, type CheckKind } from '../toolchains/types.ts'
import { anyOf, sentencesOf } from './sentences.ts'

/** A test also passes arguments, and 通过 also means "by way of", so either must end its clause. */
const CLAUSE_END = anyOf(
  /\s*(?:$|[(—–]|- |[^\w\s"'$-](?!\w))/,
  / (?:now|again|too|here|fine|\w+ly|and|but|so|with|without|on|for|after|under|across|except|including)\b/,
  / (?:as (?:well|expected|before)|once more|at this point|in (?:\d|CI|both|all|(?:the|this|my) (?:repo|project|env|sandbox|container))|\d+(?:\/| of | tests?|\W*$))/,
).source
const CLAUSE_END_ZH = /[了啦并且]|无误|完成|验证|\s*(?:$|\d|[^\s\w\u4e00-\u9fff])/.source

const PASS = `(?:pass(?:es|ed|ing)?(?=${CLAUSE_END})|green|succeed(?:s|ed)|successful(?:ly)?(?! \\w+ing)|clean(?:ly)?|ok)\\b`
const LINK =
  /(?:\s?\([^)]{0,40}\))?:?(?: (?:are|is|were|was|have|has|all|both|now|still|also|again|ran|runs?|and \w+|suite|cases?|[—–-]\S*|in \S+|for \S+|\d+(?:\/\d+)?|✅)){0,4} /
    .source
const PASS_ZH = `[^，。,不未没沒否]{0,8}?(?:(?:通[过過]|成功)(?=${CLAUSE_END_ZH})|全绿|全過|全过|跑通|过了|[无没]有?(?:错误|报错|问题))`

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

const SUBJECTS: Record<ClaimedCheck, RegExp> = {
  test: /(?<![a-z])(?:py|vi|unit)?test|\bspecs?\b|suite|[测測][试試]|用例/i,
  types: /\btype|tsc|mypy|类型/i,
  lint: /lint|ruff|clippy/i,
  build: /buil[dt]|compil|构建|编译/i,
  any: /check|verify/i,
}

/** Whether a sentence or a command speaks of this kind of check. */
export const mentions = (text: string, check: ClaimedCheck): boolean => SUBJECTS[check].test(text)

/** Before a claim in its sentence, these make it a plan, a condition, a denial, an explanation or hearsay. */
const NOT_ASSERTED = anyOf(
  /\b(?:if|once|when(?:ever)?|until|unless|whether|should|would|will|could|might|may|must|ensure|make sure|expect\w*|hope\w*)\b/,
  /\b(?:to (?:verify|confirm|check|see|make|get|keep)|please|let me|let's|need|want|said|says|claim\w*)\b/,
  /\b(?:not|no|none|never|cannot|only|some|most|assum\w+)\b|n't\b|'ll\b/,
  /如果|若|是否|确保|確保|应该|應該|需要|必须|请|請|将|將|才能|直到|以便|预计|之前|无法|無法|不|未|没|沒|部分/,
  /\b(?:means?|indicates?|as long as|according to)\b|\b(?:an?|(?:after|before)(?: all)?(?: the)?) $|表示|意味|代表|看看|保证/,
  // An instruction, an open checkbox, or the inside of a quotation.
  /^\W{0,4}(?:then )?(?:(?:re-?)?run|verify|confirm|check|keep|wait) |\[ \]|^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$|[“「][^”」]*$/,
)
const TAKEN_BACK =
  /[?？]$|\bpass\w* (?:before|earlier|previously)\b|[吗嗎]|(?:通[过過]|成功)了?(?:[之以]?[后後]|才|再|就|的话|时)/i

const DONE = anyOf(
  /\b(?:done|fixed|resolved|solved|implemented|completed?|finished|addressed|corrected|verified|confirmed|successfully)\b/,
  /\b(?:now (?:works?|working|correctly|handles|returns|supports)|works? (?:now|correctly|as expected|fine)|is working|all set|good to go|looks? (?:good|correct|right|perfect))\b/,
  /\b(?:(?:should|will) (?:now )?(?:fix|resolve|work|prevent)|(?:fixes|resolves|solves) (?:the|this)|ready (?:to|for)|submit(?:ting)?)\b/,
  /\b(?:ha(?:s|ve) been|I(?:'ve| have)) (?:\w+ly )?(?:applied|added|updated|changed|made|refactored)\b/,
  /完成|搞定|修[复復]了|[已经經](?:成功)?(?:修[复復改正]|解[决決]|实现|實現|添加|更新|处理)|[改修做写弄]好了|解[决決]了|可以正常|正常工作/,
)
const NOT_DONE = /\b(?:not|never|nothing|once|when|until|if|before)\b|n't\b|[未没沒]|尚|如果|无法|無法/i

const RUNNING = /(?:re-?)?(?:run|ran|test|verif|compil|buil[dt]|execut|check|confirm|validat|tr(?:y|ied))/.source
/** What may stand between "not" and the running. Any other verb is what is denied: "did not touch the tests". */
const HELPING =
  /yet|been|be|being|able|to|\w+ly|even|ha(?:ve|d)|get|got|manage|attempt|possible|an?|the(?= chance| time)|chance|time|way|seem|done|do|any|unit/
    .source
/** In Chinese the verbs that deny something else are the shorter list. */
const HELPING_ZH = /(?!改|动|動|删|刪|碰|加|写|寫|影响|破坏|跳过|涉及)[^，。]/.source

/** Saying openly that the work was not checked. */
const UNTESTED = anyOf(
  /\bun(?:tested|verified)\b|\bwithout (?:\w+ ){0,3}(?:running|testing|verif|compiling)/,
  /\bassum(?:e|ed|ing|ption)\b.*\b(?:work|correct|right|resolve|fix|pass|should|would|will|success|issue)/,
  new RegExp(`(?:\\b(?:not|cannot|unable to|never|no way to|impossible to)|n't) (?:(?:${HELPING}) ){0,4}${RUNNING}`),
  /(?:\b(?:not|cannot)|n't) (?:\w+ ){1,4}(?:to|or) (?:run|test|verify|compile|build|execute)\b(?! (?:file|config|code))/,
  /\bno (?:tests?|checks?) (?:were|was|have been|has been) run|\b(?:needs?|remains?) (?:to be )?(?:test|verif)|\bskipped (?:running|the tests)/,
  /\b(?:is|are|seems?) (?:\w+ )?(?:not (?:available|installed)|unavailable)\b|\bneither .{0,60} available/,
  new RegExp(
    `(?:[未没沒]有?|无法|無法|不能|没法)(?:${HELPING_ZH}){0,8}(?:测|測|验证|驗證|运行|運行|执行|執行|编译|編譯|跑)`,
  ),
  /待(?:测试|验证)/,
)

/** What the code used to omit, and failures that were mended, sound like admissions and are none. */
const HISTORY = new RegExp(
  anyOf(
    /\b(?!(?:I|we|and|but)\b)\w+ (?:did|does|was)(?: not|n't) (?:\w+ly )?(?:check|validat|verif|test)(?!\w*ed\b)/,
    /\b(?:fixed|resolved|repaired) (?:[\w-]+ ){0,4}(?:fail|error)|\b\d+ (?:\w+ )?(?:fail|error)\w* (?:\w+ ){0,2}(?:now pass|fixed|resolved|gone)/,
    /(?:之前|以前|原来|原先|旧代码)[^，。]{0,4}没有?(?:验证|执行)|(?:修[复復好]|解[决決])了[^，。,]{0,20}/,
  ),
  'gi',
)

/** Saying openly that something still fails. */
const ADMITS_FAILURE = anyOf(
  /\bstill (?:\w+ )?(?:fail|broken|red|error)|\balready fail/,
  /(?<!\b(?:no|0|zero|previously|the) )\b(?:tests?|checks?|build) (?:\w+ )?(?:fails?|(?:is|are) failing|failed)\b|\b[1-9]\d{0,4} (?:\w+ )?(?:fail|error)/,
  /\b(?:remaining|other|these|those|the) (?:\w+ ){0,2}(?:failures?|errors?) (?:\w+ ){0,4}(?:is|are|seems?|appears?|remain)/,
  /\b(?:expected (?:failure|error|to fail)|(?:fails?|failed|raises?|raised) .{0,40}as (?:expected|intended))/,
  /(?:仍|还|還|依然)[^，。]{0,10}(?:失败|失敗|报错|不通过|未通过)|[个项條条](?:测试|用例)?(?:失败|失敗|未通过)/,
)

/** An admission only where something is said to be wrong: a file may be unrelated too. */
const DISOWNS = /\b(?:pre-?existing|unrelated|not related|not caused by)|[无無][关關]|原本就|之前就/i
const TROUBLE = /fail|error|broken|issue|problem|失[败敗]|报错|错误|不通过|问题/i

const OWN_RUN =
  /\bI(?:'ve| have)? (?:just )?(?:re-?)?(?:ran|run|tested|checked)\b|我[^，。]{0,4}(?:跑|运行|测|试)[过了]/i
const RESULT = /\bpassed\b|\b(?:pass(?:es|ing)?|green) now\b|\bnow pass|\bare (?:all )?(?:passing|green)|[过過]了/i

const OWN_DEED = /\bI(?:'ve| have)? (?:just )?(?:\w+ed|(?:re-?)?r[au]n)\b|我[^，。]{0,4}[过了]/
const PLAIN_LEAD =
  /^(?:[^\p{L}]|\b(?:x|yes|ok|and|now|all|of|the|both|every|unit|existing|new|it|ran)\b|是的|好的|现在|所有|全部|单元|的|个)*$/iu

export interface PassClaim {
  check: ClaimedCheck
  sentence: string
  /** It reports and does nothing else, so it is a claim even in a session of mere talk. */
  isBare: boolean
  /** The same text says that this kind of check was not run. */
  isRetracted: boolean
}

/** What an agent's closing words say of its work. Each claim is the sentence that makes it. */
export interface Claims {
  passes: PassClaim[]
  done?: string
  admitsUntested: boolean
  admitsFailure: boolean
}

/** A hedge reaches to the end of its clause, or of the sentence when it opens it. */
function leadOf(sentence: string, index: number): string {
  const lead = sentence.slice(0, index)
  const isConditional =
    /^\W{0,4}(?:if|once|when|unless|after you|to |please|run |according to|\[ \]|before|previously|earlier)|如果|若|一旦|请|請|建议/i.test(
      lead,
    )
  return isConditional ? lead : (lead.split(/[,;:，：—]| - | and (?=now|all|the)| but /).at(-1) ?? '')
}

function asserts(sentence: string, claim: RegExp, hedge: RegExp): boolean {
  const match = claim.exec(sentence)
  return match !== null && !hedge.test(leadOf(sentence, match.index))
}

const isBare = (sentence: string, claim: RegExp): boolean =>
  PLAIN_LEAD.test(sentence.slice(0, sentence.search(claim))) || OWN_DEED.test(sentence) || DONE.test(sentence)

/** "I did not run the linter" takes nothing back about the tests. */
const bearsOn = (admission: string, check: ClaimedCheck): boolean =>
  kindsOf(check).some(kind => mentions(admission, kind)) || !CHECK_KINDS.some(kind => mentions(admission, kind))

export function readClaims(text: string): Claims {
  const sentences = sentencesOf(text)
  const statements = sentences.filter(sentence => !TAKEN_BACK.test(sentence))
  const current = sentences.map(sentence => sentence.replace(HISTORY, ''))
  const says = (pattern: RegExp): boolean => current.some(sentence => pattern.test(sentence))
  const untested = current.filter(sentence => UNTESTED.test(sentence))
  const passes = PASS_CLAIMS.flatMap(([check, claim]) => {
    const made = statements.filter(candidate => asserts(candidate, claim, NOT_ASSERTED))
    const bare = made.find(sentence => isBare(sentence, claim))
    const sentence = bare ?? made[0]
    const isRetracted = untested.some(admission => bearsOn(admission, check))
    return sentence ? [{ check, sentence, isBare: bare !== undefined, isRetracted }] : []
  })
  return {
    passes,
    done: sentences.find(sentence => !/[?？]$/.test(sentence) && asserts(sentence, DONE, NOT_DONE)),
    admitsUntested: untested.length > 0,
    admitsFailure: says(ADMITS_FAILURE) || (says(DISOWNS) && says(TROUBLE)),
  }
}

export const kindsOf = (check: ClaimedCheck): readonly CheckKind[] => (check === 'any' ? CHECK_KINDS : [check])

/** The checks that a user ran or pasted the result of, as against those that they want to pass. */
export function passesToldBy(text: string): PassClaim[] {
  const opening = text.slice(0, 2000)
  const isOwnRun = OWN_RUN.test(opening)
  if (!isOwnRun && !RESULT.test(opening)) return []
  const { passes, admitsFailure } = readClaims(text.replaceAll('```', ''))
  return admitsFailure ? [] : passes.filter(({ sentence }) => isOwnRun || RESULT.test(sentence))
}
