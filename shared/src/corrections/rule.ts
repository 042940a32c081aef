// An explicit rule costs a model call at once, so these patterns are narrow.
import type { Clauses } from './clauses.ts'
import { says, type Phrases } from './cue.ts'

const LATER =
  '(going forward|moving forward|in (the )?future|next time|from here on( out)?|from this point (on|forward))'
const ORDER =
  '(always|never|dont|use|make sure|ask|only|remember|keep|run|write|avoid|stop|check|prefer|put|tell me|let me)'

/** A rule that says of itself that it is to last. */
const LASTING: Phrases = {
  en: [
    /(?<!(seconds?|minutes?|hours?|days?|weeks?|months?|years?) )from now on(wards?)?|henceforth/,
    new RegExp(`${LATER}( too)?\\s(please |just |you should |you must |i want you to |lets |can you )?${ORDER}`),
    new RegExp(`^(make sure |dont |always |never |use ).{2,100} ${LATER}$`),
    /^(remember|keep in mind)( this| that)?( rule| for (the future|next time|later))?$(?!\n(i (said|told|asked)|that time))/,
    /^remember (to |that )?(you |we |i )?(should |must )?(always|never|prefer)|^always remember|^never forget/,
    /^((a )?new|general|standing|house|golden) rule$|^as a (general )?rule|^make (it|this|that) a (rule|habit)/,
    /^(never|dont( ever)?) .{2,60} again$|^dont ever/,
    /(in|for) (all|every|any) (future|later) (sessions?|tasks?|chats?|conversations?|work|changes|commits?|projects?)/,
  ],
  zh: [
    /(^|你|我们|记得|希望)(以后|今后|往后)(?!再说|可能|也许|会|还会|再[做加改])[^]{0,20}(都(?![会能可是有没])|一律|不要|(?<![分区类级特识])别(?![的人])|记得|必须|务必|不准|不许|统一|要先|只用)/,
    /(^|你)(以后|今后|往后)\n?(用|使用|先|只|直接|请|不用)|从今(以|往)后/,
    /(^|你)下[次回]\n?(你|请)?\S{0,6}(记得|不要|别再|注意|务必|要先|先问)/,
    /从(现在|今天|此)(开始|起|以后)[^]{0,20}(都(?![会能可是有没])|一律|不要|别|必须|用|只|每)/,
    /^你?(一定)?要?(给我|帮我)?(记住|牢记|谨记|切记)(?!我$|我的?(选|功能)|密码|用户|登录|账号|上次|状态|位置|功能|了吗)/,
  ],
}

/** "Always…" and "never…" as orders. They are a rule in a short message, and a task's fine print in a long one. */
const ABSOLUTE: Phrases = {
  en: [
    /^(you (should|must) )?(always|never) (use|run|ask|write|add|put|commit|push|deploy|check|keep|prefer|answer|reply|respond|edit|create|make|do|include|test|read|follow|start|update|delete|remove|touch|modify|change|call|import|merge|leave|hardcode|assume|explain|tell|speak|format|name|force|skip|log|show|reuse|rebase|squash|install|mock|prefix|wrap|return|verify|validate|give|provide|respect|be)/,
  ],
  zh: [/^你?(永远|始终|一律|任何时候都?)(不要|别|不准|都|要|用|使用)/],
}

/** What follows "in future" or 以后 when it is a forecast, a plan for the product or a question. */
const EN_FORECAST =
  /.{0,60}\b(may|might|could|would|will|ill|well|id|wed|can|maybe|perhaps|probably|going to|plan\w{0,4}|hope|(want|like|need) to|needs an?|we should (add|build|move|replace)|able to|support|users|versions|releases)\b|.{0,200}\?/
const ZH_FORECAST =
  /.{0,20}(再[说做加改看考优处]|[也或]许|可以|(?<![功不性])能|会(?!话)|将|想|还要|打算|计划|考虑|支持|扩展|方便|有(空|时间|机会|需要)|的事|用户|版本(?!号)|这[里个块].{0,6}要|怎么|如何)|.{0,100}[?吗呢]/
const RECOLLECTION =
  /\w+ (i|we|you) |.{0,60}\b(time|yesterday|earlier|last|ago|said|told|asked|was|were|had|did)\b|.{0,200}\?/

/** A message that opens with the marker needs no known verb. */
const OPENS_LASTING: Phrases = {
  opening: true,
  en: [
    new RegExp(`(?!next time )${LATER}\\s(?!(with|to|on|is)\\b|${EN_FORECAST.source})\\S+ \\S+`),
    /(going|moving) forward\s(we will|well|i want to|id like to) (always|never|only|use|keep|review|see|approve)/,
    new RegExp(`(remember|(keep|bear) in mind) (that|we|our) (?!${RECOLLECTION.source})\\S+ \\S+`),
    /remember to .{2,60} (before|after|whenever|every time|each time) (you|every|each|\w+ing)/,
  ],
  zh: [new RegExp(`(以后|今后)\\n?(?!${ZH_FORECAST.source}).{4}`)],
}

/** After "always" or "never", these describe what happens: "always fails", "never seen it", "always the same". */
const NO_ORDER =
  /\w+[^su\s]s|\w{2,}[^e\s]ed|\w{3,}ing|\w{3,}ly|\w*[^a-z\s]\w*|is|has|was|had|have|did|been|seen|saw|heard|got|get|see|thought|knew|went|ran|said|told|meant|mind|an?|the|this|that|it|i|my|one|same|on|in|at|to|with|when|after|before|and|or|so|too|good|nice|happy|null|empty|blank|true|false|zero|stuck|slow|wrong|broken|visible|error|fail|crash|gonna/

const OPENS_ABSOLUTE: Phrases = {
  opening: true,
  en: [new RegExp(`(always|never) (?!(${NO_ORDER.source})\\s)[a-z-]+ (?!.{0,160}\\?)\\S+`)],
  zh: [],
}

const SHORT_MESSAGE = 160

/** Every English pattern above holds one of these. Most messages do not, and so never pay for compiling them. */
const RULE_WORD =
  /now on|hence|forward|future|later|next time|here on|point on|remember|in mind|rule|habit|ever|always|again|[\u4e00-\u9fff]/

export function statesLastingRule({ all, stated }: Clauses): boolean {
  return says(stated, LASTING) || says(all, OPENS_LASTING)
}

export function statesRule(clauses: Clauses): boolean {
  const { all, stated } = clauses
  if (!RULE_WORD.test(stated)) return false
  if (statesLastingRule(clauses)) return true
  return all.length <= SHORT_MESSAGE && (says(stated, ABSOLUTE) || says(all, OPENS_ABSOLUTE))
}
