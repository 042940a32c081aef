// How surely a name says that its value is a secret.
import { pattern, regex } from '../rules/pattern.ts'

export const PASSWORD_ABROAD =
  /密[码碼]|口令|授权码|パスワード|비밀번호|пароль|contraseña|senha|kennwort|passwort|mot de passe/
const KEY_ABROAD = /密[钥鑰]|秘钥|私钥|金鑰|令牌|凭[证据]/

/** Every name holds one of these, perhaps glued to the word before it. */
export const SECRET_WORD = regex`pass(?:word|wd|phrase|code)?(?!wort)|secret|token|key|cred(?:ential)?|auth(?:orization)?|pwd?|pswd?|psk|(?<![a-z])(?:pat|pin|salt|pepper|sig(?:nature)?|appid|sk|pk)|${PASSWORD_ABROAD}|${KEY_ABROAD}`

// These three see a name as small words with spaces between them, up to its secret word.
const SURE = {
  password: pattern(
    regex`(?:pass(?:word|wd|phrase|code)|pwd|pswd?|psk|(?:^| )pw|${PASSWORD_ABROAD})$`,
    'db pwd',
    'bypass',
  ),
  pass: pattern(
    /(?:db|sql|smtp|mail|redis|admin|user|ssh|ftp|wifi|store|key|auth|proxy|master|require|bind|root) ?(?:pass|pw)$|masterauth$/,
    'storepass',
    'first pass',
  ),
  key: pattern(
    /(?:secret|(?:api|access|secret|private|signing|encryption|account|master|licen[sc]e|subscription) ?key|密[钥鑰]|秘钥|私钥|金鑰)$/,
    'apikey',
    'map key',
  ),
  token: pattern(/(?:access|auth|api|refresh|bot|bearer|private|session) ?token$/, 'bot token', 'token'),
}
const LIKELY = pattern(
  /(?:token|cred(?:ential)?|(?:^| )pass|[ _]auth|authorization|(?:git\w*|gh|azure|devops) pat|令牌|凭[证据])$/,
  'github pat',
  'compass',
)
const WEAK = pattern(
  /(?:(?<!mon|hot|tur|don)key|(?:^| )(?:auth|salt|pepper|sig(?:nature)?|appid|sk|pin)| pk)$/,
  'key',
  'monkey',
)
const NOT_SECRET_BEFORE = {
  key: pattern(
    /(?:pub|public|publishable|primary|foreign|sort|cache|partition|storage|idempotency|row|host|object|site) ?key$/,
    'public key',
    'app key',
  ),
  token: pattern(
    /(?:page|next|continuation|sync|eo[sf]|bos|pad|unk|sep|cls|mask|unexpected|invalid|key) ?token$/,
    'page token',
    'bot token',
  ),
  count: pattern(
    /(?:^| )(?:max|min|num|total|has|is|show|forgot|use|tests?(?= pass$)) (?:\w+ )?\w+$/,
    ['max output token', 'tests pass'],
    'test password',
  ),
  reference: pattern(/(?:^| )(?:existing (?:\w+ )?|pull |tls )secret(?: \w+)*$/, 'existing secret', 'client secret'),
}

/** After the secret word, these say which secret it is, or how it is written. */
const QUALIFIER = pattern(
  /^(?: (?:\d+|[a-z]|prod|production|dev|development|test|staging|stage|stg|qa|uat|local|live|old|new|backup|primary|secondary|admin|root|default|value|plain|text|raw|str|string|base|data|b|hex|confirm|confirmation))*$/,
  ['', ' prod 2'],
  ' length',
)
/** After the secret word, these name something about the secret. */
const PROPERTY = pattern(
  regex` ${[
    /file|path|dir|url|uri|endpoint|route|arn|ref|name|id|uuid|header|field|param|prefix|env|var|store|provider|manager/,
    /len|length|size|min|max|count|limit|budget|usage|ttl|timeout|expir[a-z]*|at|time|date|days|index|version|port|host/,
    /type|kind|mode|format|method|algo[a-z]*|encryption|hasher|encod[a-z]*|policy|regexp?|pattern|chars?|charset|rules?|enabled|required/,
    /label|hint|prompt|placeholder|title|message|msg|error|description|help|icon|class|selector|input|button|reset|fingerprint/,
    /[jt]sx?|py|go|rs|java|rb|php|md|txt|json|ya?ml|html|css|pem|sh|com|io/,
  ]}s?(?: |$)`,
  [' min length', ' ts'],
  ' for replica',
)

export const NAME = { none: 0, weak: 1, likely: 2, sure: 3 }

const toWords = (name: string): string =>
  name.replace(/[\s_.-]+|(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z]|\d)/g, ' ').toLowerCase()

const anyHolds = (patterns: Record<string, RegExp>, words: string): boolean =>
  Object.values(patterns).some(each => each.test(words))

/** `stem` ends with a secret word, and `suffix` is the rest of the name: `DB_PASSWORD` and `_PROD`. */
export function strengthOf(stem: string, suffix: string): number {
  // The word only starts a longer one, such as "keyboard" or "PASSENGER".
  const isPlural = /^s(?![a-z])/i.test(suffix)
  if (!isPlural && (/^[a-z]/.test(suffix) || /^[A-Z]{2}/.test(stem.slice(-1) + suffix))) return NAME.none
  const words = toWords(stem)
  if (anyHolds(NOT_SECRET_BEFORE, words)) return NAME.none
  let strength = anyHolds(SURE, words)
    ? NAME.sure
    : LIKELY.test(words)
      ? NAME.likely
      : WEAK.test(words)
        ? NAME.weak
        : NAME.none
  // Environment variables and flags are named more carefully than variables in code.
  if (/[A-Z]_(?:KEY|TOKEN|PASS|PIN)$|^TOKEN$|^--(?:token|pass)$/.test(stem))
    strength = Math.min(NAME.sure, strength + 1)
  if (stem === 'PASS') strength = NAME.weak
  if (isPlural && !/cred/.test(words)) strength = Math.min(strength, NAME.weak)
  const rest = toWords(` ${suffix.slice(isPlural ? 1 : 0)}`)
    .replace(/ +/g, ' ')
    .trimEnd()
  if (QUALIFIER.test(rest)) return strength
  if (rest === ' id' && strength === NAME.sure) return NAME.weak
  return PROPERTY.test(rest) ? NAME.none : Math.max(NAME.none, strength - 1)
}

const QUALIFYING_WORD =
  /(?:api|access|secret|private|licen[sc]e|subscription|auth|public|primary|foreign|host|cache|unexpected|invalid|tests?) $/i

/** The part of a name that `before` ends with. In a sentence, "API" or "public" is part of the name. */
export function nameStart(before: string): string {
  let start = before.length
  while (start > 0 && /[\w.-]/.test(before.charAt(start - 1))) start--
  return QUALIFYING_WORD.exec(before.slice(-13))?.[0] ?? before.slice(start)
}
