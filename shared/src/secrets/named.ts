// Secrets known by their name. The surer the name and the tighter the link, the less the value must look like one.
import { pattern, regexWith } from '../rules/pattern.ts'
import { LOOSE_LINKS, TIGHT_LINKS } from './links.ts'
import { NAME, nameStart, PASSWORD_ABROAD, SECRET_WORD, strengthOf } from './names.ts'
import { matchAt, textBefore, type Span } from './spans.ts'
import { APP_PASSWORD, LOOKS, looksOf } from './values.ts'

/** Values are judged on this many characters. */
const SAMPLE = 200

const WORD_AND_SUFFIX = regexWith('gi')`(${SECRET_WORD})(?=((?:[\w-]|\.(?=\w)){0,40}))`
const sticky = (links: Record<string, RegExp>, isTight: boolean): { link: RegExp; isTight: boolean }[] =>
  Object.values(links).map(link => ({ link: new RegExp(link, 'iy'), isTight }))
const LINKS = [...sticky(TIGHT_LINKS, true), ...sticky(LOOSE_LINKS, false)]

const QUOTED = pattern(/^(["'`])(?![\s),;\]}])(.*?)\1(?!\w)/, '"a"b"', '" + a + "')
/** A space, a quote, Chinese text, a closing tag or the next `name=`. */
const BARE_END = pattern(
  /[\0- "'`\u00a0\u2018-\u201d\u3000-\u9fff\uff00-\uffef]|<\/|[&;,] ?[\w. -]{1,40}[=:]|\*\*(?!\S)/g,
  'a;Uid=b',
  'a;b',
)
const VALUE_THEN_NAME = pattern(
  /(?<=^|[\s"'`])([^\s"'`]{6,})(["'`]? (?:as|is|for) (?:the|my|our|your) (?:\w+ ){0,2})$/,
  'use walnut7 as the root ',
  'walnut7 has the ',
)

const CODE = {
  expression: pattern(
    /^(?:[[{(<]|[!&*@+-]{0,2}(?:[A-Za-z_$][\w$]*(?:(?:\??\.|->|::)[A-Za-z_$][\w$]*)*!?)?(?:\(|\[|<[A-Za-z])|[!&*]?[A-Za-z_$]+\d?(?:(?:[?!]?\.|->|::)[A-Za-z_$#][\w$]*)+!?$)/,
    ['read(a)', 'this.a'],
    'walnut7',
  ),
  keyword: pattern(
    /^(?:str|string|number|u?int\d*|integer|bool|boolean|bytes|text|any|unknown|object|buffer|uint8array|base64|await|async|function|typeof|lambda|required|optional|missing|invalid|incorrect|yes|read|write|null|none|0x[\da-f]{1,8})(?:[?!]?$|[,;|)])/i,
    'string',
    'strings1',
  ),
  word: pattern(/^[!&*@]?[A-Za-z_$-]+[?!]?$/, 'walnut', 'walnut7'),
  variable: pattern(
    /^(?:[Pp]assword|passwd|passphrase|credentials|[Ss]ecret|[Tt]oken|key|value)$|[a-z](?:Password|Secret|Token|Key|Pass)|^[A-Z][a-z]+[A-Z]|^@|[_/]/,
    ['newPassword', 'SecretStr'],
    'walnut',
  ),
  typeName: pattern(/^[A-Za-z]+\d(?:Token|Key|Secret|Auth|Password|Credential)[A-Za-z$]*$/, 'OAuth2Token', 'MyToken2'),
  lookup: pattern(/^(?:process|os|import|env|self|this|config|settings|secrets|var)\./, 'os.environ', 'blue.sky'),
}
/** Quoted text that is a label, a message, a variable's name or part of a template. */
const WORDING = pattern(
  /\s.*\b(?:pass(?:word|e)|secret|token|key|required|must)|^(?:password|secret|token|api[ _-]?key)(?:$|:|\s)|^[^!-~]|\$\{|^\+.*\+$/i,
  ['Enter a password', '请输入'],
  'correct horse',
)
const VARIABLE_NAME = pattern(/^[A-Z]+(?:_[A-Z\d]+)+$/, 'API_KEY_2', 'WALNUT7')

interface Value {
  start: number
  text: string
  isQuoted: boolean
}

function valueAt(text: string, index: number): Value {
  const sample = text.slice(index, index + SAMPLE)
  const quoted = QUOTED.exec(sample)?.[2]
  if (quoted !== undefined) return { start: index + 1, text: quoted, isQuoted: true }
  const bare = sample.replace(/^(?:["'“‘「]|\*\*)/, '')
  const value = APP_PASSWORD.exec(bare)?.[0] ?? bare.slice(0, matchAt(BARE_END, bare, 0)?.index)
  let end = value.length
  while (end > 0 && ',;:.)}\\'.includes(value.charAt(end - 1))) end--
  return { start: index + sample.length - bare.length, text: value.slice(0, end), isQuoted: false }
}

/** `DB_PASSWORD=a(b9` and `password: blue.sky42` only look like code. */
function isCode(value: string, isSetting: boolean, endsLine: boolean): boolean {
  if (CODE.keyword.test(value) || CODE.lookup.test(value) || CODE.typeName.test(value)) return true
  if (CODE.word.test(value)) return !isSetting && (!endsLine || CODE.variable.test(value))
  if (!CODE.expression.test(value)) return false
  if (/[([<]/.test(value))
    return !(endsLine && /\d/.test(value) && (isSetting || /^(?![&*]?[[{(<]).*\w$/.test(value)) && !/!\[/.test(value))
  return !isSetting && !/\d\d$/.test(value)
}

const SAYS_PASSWORD = pattern(
  regexWith('i')`^(?:password|passphrase)(?: for(?: \S+){1,4})? is:? $|${PASSWORD_ABROAD}[是为為][:：]? ?$`,
  'password for db is ',
  'password was ',
)
/** What is said of a password, as in "the password is wrong". */
const PREDICATE = pattern(
  /(?:ed|ing|ble|ly|al|ive|ous|ful|less|[ae]nt|[oa]ry|own|en|ic)$|^(?:in|un|non)?(?:wrong|right|correct|valid|empty|blank|secret|secure|safe|weak|strong|short|long|same|fine|okay|good|sure|kept|lost|gone|stale|there|here|below|above|what|that|this|mine|yours|also|never|always|both|still|plain|plaintext|cleartext|random|unique|read|hard|easy|simple|fake|dummy|default|private|set|reset|password|null|none|true|false|text|string)$/i,
  ['required', 'incorrect'],
  'swordfish',
)

/** "My password is swordfish." Letters alone count only as the last word of a clause, or in quotes. */
function isSpelledOut(lead: string, value: string, isQuoted: boolean, after: string): boolean {
  const letters = isQuoted ? /^[A-Za-z][A-Za-z -]+$/ : /^(?:[A-Za-z][a-z]+(?:[A-Z][a-z]+)*|[A-Z]{12,})$/
  if (!SAYS_PASSWORD.test(lead) || !letters.test(value) || PREDICATE.test(value) || / (?:in|the|by|to|on) /.test(value))
    return false
  return isQuoted || /^(?:$|[,.，。”](?!\w)|\n(?! *(?:[*#/]|[a-z]+ )))/.test(after)
}

/** A count of tokens, the name of a Kubernetes secret, or a constant that spells its own name. */
function isAboutName(name: string, gap: string, value: string): boolean {
  const letters = (text: string): string => text.replace(/[\W_]/g, '').toLowerCase()
  if (/token/i.test(name) && /^[\d_,.]{1,7}k?$/i.test(value)) return true
  if (name === 'secret' && /^[ :]$/.test(gap) && /^[a-z]+(?:[-/]\w{1,12})+$/.test(value)) return true
  return /^[a-z]+[_.-][a-z_.-]+$/i.test(value) && letters(name).endsWith(letters(value))
}

/** Whether a value with these looks is a secret, under a name of this strength. */
export function isEnough(strength: number, looks: number, isTight: boolean): boolean {
  if (looks === LOOKS.key) return strength >= NAME.weak
  if (looks === LOOKS.id) return strength >= NAME.likely
  if (looks === LOOKS.password) return strength >= (isTight ? NAME.likely : NAME.sure)
  return looks === LOOKS.plain && isTight && strength === NAME.sure
}

function linkedSecret(text: string, name: string, nameEnd: number, strength: number): Span | undefined {
  for (const { link, isTight } of LINKS) {
    const gap = matchAt(link, text, nameEnd)?.[0]
    if (gap === undefined) continue
    const { start, text: value, isQuoted } = valueAt(text, nameEnd + gap.length)
    const end = start + value.length
    // As in an env file or a shell, where unquoted letters are a value and not a variable.
    const isSetting =
      (gap === '=' && /^(?:--|-D|[A-Z_\d]+$)|^(?:Password|Pwd)$|\./.test(name)) ||
      (gap === ' ' && /(?:^|\s)(?:--[\w-]+|(?:ENV|setx?|setenv) [A-Z_\d]+)$/.test(textBefore(text, nameEnd, 60)))
    // A list of field names puts one name after another, but `getenv("DB_PASSWORD", "a")` gives a default.
    const isDefault = /^["'],/.test(gap) && /^[A-Z_\d]+$/.test(name) && !/^(?:[A-Z]+|value)$/.test(value)
    const looks = looksOf(value)
    if (looks === LOOKS.plain && isSpelledOut(name + gap, value, isQuoted, text.slice(end, end + 30)))
      return [start, end]
    if (!isEnough(isSetting && name === 'PASS' ? NAME.sure : strength, looks, isTight || isSetting || isDefault))
      continue
    if (isAboutName(name, gap, value)) continue
    if (isQuoted) {
      if (WORDING.test(value) || VARIABLE_NAME.test(value)) continue
      return [start, end]
    }
    const endsLine = (gap === ':' ? /^(?:$|\n)/ : /^(?:$|[\n&"'<]| +#)/).test(text.slice(end, end + 8))
    if ((looks < LOOKS.key || /[([]/.test(value)) && isCode(value, isSetting, endsLine)) continue
    return [start, value.length < SAMPLE - 10 ? end : (matchAt(BARE_END, text, end)?.index ?? text.length)]
  }
  return undefined
}

/** "Use walnut7 as the password." */
function secretBefore(text: string, nameIndex: number, nameEnd: number, strength: number): Span | undefined {
  if (
    text[nameIndex - 1] !== ' ' ||
    !/^(?:$|[.,;)\n]| (?:for|and|to|on|in|when|here|there|now|every))/.test(text.slice(nameEnd, nameEnd + 6))
  )
    return undefined
  const [, value = '', gap = ''] = VALUE_THEN_NAME.exec(textBefore(text, nameIndex, 150)) ?? []
  const end = nameIndex - gap.length
  return isEnough(strength, looksOf(value), false) && !isCode(value, false, false)
    ? [end - value.length, end]
    : undefined
}

export function namedSecrets(text: string): Span[] {
  const spans: Span[] = []
  let next = 0
  for (let found; (found = matchAt(WORD_AND_SUFFIX, text, next));) {
    const [, word = '', glued = ''] = found
    // Chinese needs no space before the value.
    const suffix = /[a-z]$/i.test(word) ? glued : ''
    next = found.index + word.length
    const stem = nameStart(textBefore(text, found.index, 40)) + word
    const strength = strengthOf(stem, suffix)
    if (strength === NAME.none) continue
    const nameEnd = next + suffix.length
    // Code is full of weak names, and only a long value can follow one.
    if (strength === NAME.weak && !/[^\s(]{16}/.test(text.slice(nameEnd, nameEnd + SAMPLE))) continue
    const span =
      linkedSecret(text, stem + suffix, nameEnd, strength) ?? secretBefore(text, next - stem.length, nameEnd, strength)
    if (!span) continue
    spans.push(span)
    // The words that a link spans may hold another name, but a long value is not read twice.
    if (span[1] - span[0] > SAMPLE) next = span[1]
  }
  return spans
}
