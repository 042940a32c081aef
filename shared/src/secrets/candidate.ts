import { isPlaceholder, looksRandom, MASK } from './values.ts'

const SURE_NAME =
  /(?:pass(?:word|wd|phrase|code)|secret|(?:db|mysql|smtp|mail|redis|admin|root|user|ssh)[_.-]?(?:pass|pwd)|(?:api|access|secret|private|signing|encryption|account|master)[_ .-]?key(?:[_-]?(?:id|base))?|(?:access|auth|api|refresh|bot|bearer|private|session)[_ .-]?token|密[码碼钥鑰]|秘钥|金鑰|口令|授权码)$/i
const SURE_SETTING = /(?:TOKEN|(?<![A-Z])PASS|_PWD|--token)$/
const CHINESE_NAME = /[\u4e00-\u9fff]$/
const LIKELY_NAME = /(?:token|credentials?|pwd|(?<![a-z])pass|_auth|令牌)$/i
const LIKELY_VARIABLE = /[A-Z]_KEY$/
const INNOCENT_NAME =
  /(?:(?:public|primary|foreign|sort|cache|partition|storage|idempotency|row)[_ .-]?key|(?:page|next|eos|bos|pad|unk|sep|cls|mask|max|unexpected|invalid)[_ .-]?token|^(?:OLD)?PWD)$/i

const EXPRESSION =
  /^(?:[[{(<]|[!&*@+-]{0,2}[A-Za-z_$][\w$]*(?:(?:\??\.|->|::)[A-Za-z_$][\w$]*)*(?:\(|\[|<[A-Za-z])|[!&*]?[A-Za-z_$]+\d?(?:(?:[?!]?\.|->|::)[A-Za-z_$#][\w$]*)+!?$)/
const PATH_OR_PATTERN = /^(?:~|\.{1,2})?\/[a-z.][\w.-]*\/|^\.{1,2}\/|^[a-z]+:\/\/|^[A-Z]:\\|^\/[[^(]/
const WORD = /^[!&*@]?[A-Za-z_$-]+[?!]?$/
const TYPE_OR_KEYWORD =
  /^(?:str|string|number|int|integer|bool|boolean|bytes|text|any|unknown|object|buffer|uint8array|base64|await|async|function|typeof|lambda|required|optional|missing|invalid|incorrect|yes|read|write|null|none)(?:[?!]?$|[,;|)])/i
const CODE_NAME =
  /^(?:[Pp]assword|passwd|passphrase|credentials|[Ss]ecret|[Tt]oken|key|value)$|[a-z](?:Password|Secret|Token|Key|Pass)/
/** Quoted text that is a label, a message, a variable's name or part of a template. */
const WORDING =
  /\s.*\b(?:password|secret|token|key|required|must)|^(?:password|secret|token|api[ _-]?key)(?:$|:|\s)|^[\u4e00-\u9fff]|\$\{|^\+.*\+$/i
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+)+$/
/** What a sentence says of a secret without giving it: its encoding, length, date, or the file that holds it. */
const DESCRIPTION =
  /^(?:(?:base|sha|md|aes|rsa|utf|argon|pbkdf|hs|rs|ed|oauth|uuid|v)-?\d|\d+-[a-z]+$|\d{4}-\d\d-\d\d|1password$)|\.(?:[a-z]{2,4}|local)(?::\d+)?$/i

export type Link = 'assignment' | 'pair' | 'element' | 'distant' | 'prose' | 'space'

export interface Candidate {
  name: string
  link: Link
  /** As in an env file or a shell: `NAME=value` or `--name=value`. */
  isSetting: boolean
  value: string
  quoted: boolean
  endsLine: boolean
}

function mixesKinds(value: string): boolean {
  return value.length >= 6 && /^[!-~]+$/.test(value) && /\d|\w[@#$%^&*!+]+\w/.test(value)
}

/** Unquoted letters are a password in a settings file, and a variable or a type in code. */
function isPasswordWord({ value, isSetting, endsLine }: Candidate): boolean {
  return (
    isSetting || looksRandom(value) || (endsLine && !/^[A-Z][a-z]+[A-Z]|[_/]/.test(value) && !CODE_NAME.test(value))
  )
}

/** `DB_PASSWORD=a(b9` and `password: blue.sky42` only look like code. */
function isOddPassword({ value, isSetting, endsLine }: Candidate): boolean {
  if (/^(?:process|os|import|env|self|this|config|settings|secrets|var)\./.test(value)) return false
  if (/[([<]/.test(value)) return endsLine && /\d/.test(value) && (isSetting || /^[^[{(<].*\w$/.test(value))
  return isSetting || looksRandom(value) || /\d\d$/.test(value)
}

function isCodeOrWording(candidate: Candidate): boolean {
  const { value, quoted } = candidate
  if (value.length < 4 || value.startsWith(MASK) || isPlaceholder(value) || PATH_OR_PATTERN.test(value)) return true
  if (quoted) return WORDING.test(value) || VARIABLE_NAME.test(value)
  return TYPE_OR_KEYWORD.test(value) || (EXPRESSION.test(value) && !isOddPassword(candidate))
}

/** The surer the name and the link, the less the value must look like a secret. */
export function isSecret(candidate: Candidate): boolean {
  const { name, link, isSetting, value, quoted } = candidate
  if (isCodeOrWording(candidate) || INNOCENT_NAME.test(name)) return false
  const isSure = SURE_NAME.test(name) || (isSetting && SURE_SETTING.test(name))
  const isLikely = isSure || (LIKELY_NAME.test(name) && name !== 'PASS') || LIKELY_VARIABLE.test(name)

  if (link === 'space' && !isSetting) {
    return (isLikely && looksRandom(value)) || (isSure && CHINESE_NAME.test(name) && mixesKinds(value))
  }
  if (link === 'distant') return looksRandom(value) || (isSure && mixesKinds(value) && !DESCRIPTION.test(value))
  // A sentence or a list of field names puts ordinary words after a name, too.
  const isLoose = link === 'prose' || (link === 'pair' && (/[a-z]/.test(name) || /^[A-Z]+$/.test(value)))
  if (isLoose) return looksRandom(value) || (isSure && mixesKinds(value))
  if (isSure) return quoted || link === 'element' || !WORD.test(value) || isPasswordWord(candidate)
  return looksRandom(value) || (isLikely && mixesKinds(value) && /[A-Za-z]/.test(value))
}
