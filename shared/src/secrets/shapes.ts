// Secrets known by their own shape or by the syntax around them. A repeat is bounded, or runs over one class of
// characters that its pattern cannot start in, so time stays linear.
import { isPlaceholder, MASK } from './values.ts'

/** V8 runs out of stack on megabytes of `x{8,}`, but not of `x{8}x*`. */
function sourceOf(pattern: RegExp): string {
  return pattern.source.replace(/(\[[^\]]+\]|\\w)\{(\d+),\}/g, '$1{$2}$1*')
}

/** A word starts here, also after a written-out `\n`, a `%3D` or a colour code. */
const EDGE = /(?=\w)(?<=^|[^\w-]|^-|\n-|\\n-|\\[nrt]|\\u[\da-f]{4}|%[\dA-F]{2}|\[[\d;]{0,12}m)/.source

const KEY_HEADER = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----/.source
const WHOLE_KEY = /(?:[^-]|-(?!----)){0,20000}-----END [A-Z ]{0,50}-----/.source
const CUT_OFF_KEY = /(?:[^]{0,100}?[A-Za-z\d+/=]{32,4000}){1,400}(?:(?:\s|\\{1,4}[nr]){1,4}[A-Za-z\d+/=]{1,31}$)?/
  .source
const PRIVATE_KEY = new RegExp(KEY_HEADER + `(?:${WHOLE_KEY}|${CUT_OFF_KEY})`, 'g')

const TOKEN_SHAPES = [
  /[sr]k[-_](?:live|test|proj|ant|or|svcacct)[-_][\w-]{12,}/,
  /sk-(?=[\w-]{0,60}?(?:\d[A-Za-z]|[A-Za-z]\d|\d{6}))[\w-]{16,}|sk-[A-Za-z]{20,}/,
  /gh[pousr]_\w{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt)-[\w-]{16,}/,
  /xox[a-z]-[\w-]{10,}|xapp-\d-[\w-]{10,}/,
  /(?:AKIA|ASIA)[\dA-Z]{16,}|LTAI[A-Za-z\d]{12,}|AKID[A-Za-z\d]{28,}/,
  /AIza[\w-]{30,}|GOCSPX-[\w-]{20,}|ya29\.[\w-]{20,}/,
  /(?:npm|hf|gsk|whsec|r8|sbp|shpat|ntn|lin_api|dop_v1|sk)_[A-Za-z\d]{28,}/,
  /(?:xai|pplx|tvly|tvly-dev)-[A-Za-z\d]{28,}/,
  /(?:pypi-AgE|nvapi-|dckr_pat_|sb_secret_|lsv2_|hvs\.|AGE-SECRET-KEY-)[\w-]{24,}/,
  /SG\.[\w-]{20,}\.[\w-]{20,}/,
  /(?:bot)?\d{8,10}:AA[\w-]{30,}/,
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
]
const TOKEN = new RegExp(`${EDGE}(?:${TOKEN_SHAPES.map(sourceOf).join('|')})`, 'g')

const ARGUMENT = /(?<=')[^'\n]{1,200}(?=')|(?<=")[^"\\\n]{1,200}(?=\\{0,7}")|(?!-)[^\s"'`\\]+/
const CREDENTIAL = /[\w.~+/=:-]{6,}/

function after(lead: RegExp, secret: RegExp): RegExp {
  return new RegExp(`(${lead.source})(${sourceOf(secret)})`, `g${lead.flags}`)
}

const OPENING_QUOTE = /[\\"']{0,2}/.source

/** Commands, up to the argument that is a secret. */
const SECRET_ARGUMENTS = [
  /(?:mysql|mariadb)(?:dump|admin)? (?:[^\n|;&]{0,200}? )?-p/,
  /(?:sshpass|docker login|podman login|az login|mongo(?:sh|dump|restore)) (?:[^\n|;&]{0,200}? )??-p ?/,
  /redis-cli (?:[^\n|;&]{0,200}? )?-a /,
  /(?:sqlcmd|zip(?<!\.zip)) (?:[^\n|;&]{0,200}? )??-P ?/,
  /gh secret set (?:[^\n|;&]{0,200}? )??(?:--body[ =]|-b ?)/,
  /vault login (?:-\S{1,100} ){0,5}(?=[^\s=]{0,40}\d)/,
  /(?:config|npm) set \S{0,200}(?:[Tt]oken|[Pp]assword|_auth) (?=[!-~]{6})/,
]

/** Group 1 stays, and group 2 is the secret. */
const IN_CONTEXT = [
  after(/:\\?\/\\?\/[^\s:/"'[]{0,100}:(?!\d{1,5}[?#,])/, /[^\s/"'\\]{1,200}(?=@[\w[${<])/),
  after(/:\/\//, /[A-Za-z\d]{32,200}(?=@)/),
  after(
    /authorization[\\"'\]]{0,5} ?[:=,] {0,4}[\\"'`]{0,4}(?:bearer|basic|token|bot|apikey) (?![a-z]{1,14}\b )/i,
    CREDENTIAL,
  ),
  after(/[Bb]earer (?=[\w.~+/=-]{0,60}\d)/, /[\w.~+/=-]{12,}/),
  after(
    /cookie[\\"']{0,4}: {0,4}[\\"']{0,4}(?=[\w.-]{1,80}=[\w%])/i,
    /[^\s"'`\\;]+(?:; [\w.-]{1,80}=[^\s"'`\\;]*){0,100}/,
  ),
  after(/curl (?:[^\n]{0,200}? )?(?:-u ?|--user[ =])[\\"']{0,2}[^\s:]{1,100}:/, /[^\s"'`\\]+/),
  after(new RegExp(`(?:${SECRET_ARGUMENTS.map(lead => lead.source).join('|')})${OPENING_QUOTE}`), ARGUMENT),
  after(
    /(?:echo|printf) (?:-[ne] )?(?=[^\n|]{1,200}\| ?(?:sudo (?:-\w{1,9} ){0,3}-[a-z]{0,3}S|[^\n|]{1,100} --password-stdin))[\\"']{0,2}(?!%s)/,
    /(?<=')[^'\n|]+(?=')|(?<=")[^"\\\n|]+|(?!-)[^\s"'`\\|]+/,
  ),
  after(/(?:machine \S{1,100}\s{1,9}login \S{1,100}\s{1,9}password|requirepass) (?=[!-~]{6})/, ARGUMENT),
  after(/(?:identified (?:with \w{1,30} )?by|(?:with|encrypted|login) password) '/i, /[^'\n]{1,200}(?=')/),
  after(/hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|\/bot\/v2\/hook\//, /[\w/-]{16,}/),
]

export function maskShapes(text: string): string {
  let masked = text.replace(PRIVATE_KEY, MASK).replace(TOKEN, MASK)
  for (const pattern of IN_CONTEXT) {
    masked = masked.replace(pattern, (whole, lead: string, secret: string) =>
      isPlaceholder(secret) ? whole : lead + MASK,
    )
  }
  return masked
}
