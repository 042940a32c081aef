// Secrets known by the name that they are given.
import { isSecret, type Candidate, type Link } from './candidate.ts'
import { MASK } from './values.ts'

const NAME_END =
  /key(?:[_-]?(?:id|base|data))?|secret|token|pass(?:word|wd|phrase|code)?|pwd|credentials?|auth|sig(?:nature)?|密[码碼钥鑰]|秘钥|金鑰|令牌|口令|授权码/

/** "The password for staging is", "set the password to" and 密码我改成了. */
const DISTANT_LINKS = [
  / (?:for|of|on|in|at|to)(?: [\w.@'-]{1,40}){1,5}?(?: (?:is|was)(?: now)?:?| to|:) /,
  / (?:is now|(?:(?:is|was|has been) )?(?:set|reset|changed|updated) to) /,
  / to (?<=(?:\b|\\n)(?:(?:re)?set(?:ting)?|(?:chang|updat|rotat)(?:e|ed|ing)) [\w .'-]{1,60})/,
  / ?[\u4e00-\u9fff]{1,8}?(?:是|[改换換设設置][成为為]了?)[:：]? ?/,
]

/** What may stand between a name and its value. */
const LINKS: Record<Link, RegExp> = {
  assignment:
    /(?:\\{0,3}["'`]\]?|\*\*)?(?:: ?(?:str|string|String|&str)(?= =))?[ \t]{0,20}(?:=>|[:?]=|[:=：](?![:=]))(?:\*\*(?= ))?[ \t]{0,20}/,
  pair: /(?:\\{0,3}["'],)?(?:[\s"']|\\[n"]){1,40}value\\{0,3}["']? ?[:=] ?|\\{0,3}["'], ?(?=\\{0,3}["'])/,
  element: />(?=[^<\s]{1,200}<\/)/,
  distant: new RegExp(DISTANT_LINKS.map(pattern => pattern.source).join('|')),
  prose: / (?:is|was):? | ?(?:是|为|為|[改换換设設][成为為]了?)[:：]? ?/,
  space: /[ \t]{1,20}(?![-=])|(?<=[\u4e00-\u9fff])/,
}
const LINK_KINDS = Object.keys(LINKS) as Link[]
const LEAD = new RegExp(`(${NAME_END.source})(?:${LINK_KINDS.map(kind => `(${LINKS[kind].source})`).join('|')})`, 'gi')

const QUOTED = /(\\{0,7}["'`])(?![\s),;\]}])(.*?)(?<!\\)\1/y
/** Mail providers hand out passwords as four groups of four letters. */
const APP_PASSWORD = /(?:[a-z]{4} ){3}[a-z]{4}(?=$|[\r\n]|\\n)/y
/** Ends at a space, a quote, a written-out line break, Chinese text, a closing tag or the next `name=`. */
const BARE_END =
  /[\0- "'`\u00a0\u2018-\u201d\u3000-\u9fff\uff00-\uffef]|\\{1,8}[nrtu"']|<\/|[&;,] ?[\w. -]{1,40}[=:]|$/g
const OPENING_QUOTE = /\\{0,7}["'“‘「]|/y

/** Values are judged on this many characters, and a longer one that is no secret is not searched again. */
const SAMPLE = 200

interface Value {
  start: number
  end: number
  quoted: boolean
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index
  return pattern.exec(text)
}

function valueAt(text: string, index: number): Value {
  const [, quote, content] = matchAt(QUOTED, text, index) ?? []
  if (quote !== undefined && content !== undefined) {
    return { start: index + quote.length, end: index + quote.length + content.length, quoted: true }
  }
  const start = index + (matchAt(OPENING_QUOTE, text, index)?.[0].length ?? 0)
  if (matchAt(APP_PASSWORD, text, start)) return { start, end: APP_PASSWORD.lastIndex, quoted: false }
  let end = matchAt(BARE_END, text, start)?.index ?? text.length
  while (end > start && ',;:.)}\\'.includes(text.charAt(end - 1))) end--
  return { start, end, quoted: false }
}

function candidateAt(text: string, lead: RegExpExecArray, { start, end, quoted }: Value): Candidate {
  const [whole, nameEnd = '', ...links] = lead
  const before = text.slice(Math.max(0, lead.index - 40), lead.index)
  const name = nameStart(before) + nameEnd
  const link = LINK_KINDS[links.findIndex(each => each !== undefined)] ?? 'space'
  const isTight = whole.length === nameEnd.length + 1
  const isSetting =
    link === 'space'
      ? name.startsWith('--') || /(?:ENV|setx?|setenv) [\w.]*$/.test(before)
      : isTight && whole.endsWith('=') && /^(?:--|-D|[A-Z_\d]+$)|^(?:Password|Pwd)$|\./.test(name)
  const value = text.slice(start, Math.min(end, start + SAMPLE))
  const endsLine = /^(?:$|[\r\n&"']|\\+[nr"]| +#)/.test(text.slice(end, end + 8))
  return { name, link, isSetting, value, quoted, endsLine }
}

function nameStart(before: string): string {
  let start = before.length
  while (start > 0 && /[\w.-]/.test(before.charAt(start - 1))) start--
  if (before.charAt(start - 1) === '\\') start++
  const qualifier = /(?:api|access|secret|private|public|auth|unexpected|invalid) $/i.exec(before.slice(-11))
  return qualifier?.[0] ?? before.slice(start)
}

export function maskNamed(text: string): string {
  let masked = ''
  let copied = 0
  let lead = matchAt(LEAD, text, 0)
  while (lead) {
    let next = lead.index + lead[0].length
    const value = valueAt(text, next)
    const candidate = candidateAt(text, lead, value)
    if (isSecret(candidate)) {
      masked += text.slice(copied, value.start) + MASK
      copied = next = value.end
    } else if (!value.quoted && value.end - value.start > SAMPLE) next = value.end
    // The words that a distant link spans may hold another name.
    else if (candidate.link === 'distant') next = lead.index + 1
    lead = matchAt(LEAD, text, next)
  }
  return masked + text.slice(copied)
}
