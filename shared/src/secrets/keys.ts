// Secrets known by their own shape. A repeat is bounded, or runs over characters that its pattern cannot start in.
import { pattern, regex, regexWith } from '../rules/pattern.ts'
import { NAME, nameStart, SECRET_WORD, strengthOf } from './names.ts'
import { GUTTER, matchesIn, spanOfGroup, textBefore, type Span } from './spans.ts'
import { LOOKS, looksOf } from './values.ts'

/** For examples: no scanner takes these for a real key. */
const X = 'a1B'.repeat(12)

/** Each is followed by at least 16 more characters of a key. */
const PREFIXES = {
  models: pattern(
    /sk-(?:(?:live|test|proj|ant|or|svcacct|admin)-|(?=[\w-]{0,60}?(?:\d[A-Za-z]|[A-Za-z]\d|\d{6})|[A-Za-z]{20}))|nvapi-|lsv2_/,
    `sk-${X}`,
    'sk-learn-for-beginners',
  ),
  code: pattern(/gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt|cbt)-|pypi-AgE|dckr_pat_|ATATT3|ATBB/, 'glpat-', 'gh_pages'),
  chat: pattern(/xox[a-z]-|xapp-\d-|(?:bot)?\d{8,10}:AA|SG\.[\w-]{20,99}\.|xkeysib-|figd_/, 'xoxb-', 'SG.a'),
  cloud: pattern(
    /(?:AKIA|ASIA)(?=[\dA-Z]{16})|(?:LTAI|AKID|AKLT)(?=[A-Za-z\d]{16})|AIza|GOCSPX-|ya29\.|dapi(?=[\da-f]{32})|tskey-|sb_secret_/,
    'AIza',
    'ASIA_PACIFIC',
  ),
  vaults: pattern(/hv[sbr]\.|AGE-SECRET-KEY-|ops_ey|dp\.(?:pt|st)\.|glc_ey/, 'hvs.', 'ops_team'),
  payments: pattern(/[sr]k_(?:live|test)_|sq0(?:atp|csp)-/, 'sk_live_', 'pk_live_'),
  /** Short prefixes that also start ordinary names. */
  short: pattern(
    /(?:(?:npm|hf|gsk|whsec|r8|sbp|shp(?:at|ca|pa|ss)|ntn|lin_api|do[opr]_v1|sk|glsa|vc[piark]|cf(?:k|ut|at)|secret)_|(?:xai|pplx|tvly|tvly-dev|key)-)(?=[A-Za-z\d]{20})(?=[a-z]{0,20}(?:\d|[A-Z][a-z]?[A-Z])|[A-Za-z]{0,20}\d|[A-Za-z]{34}\b)/,
    `hf_${X}`,
    'npm_config_registry',
  ),
  webToken: pattern(
    /eyJ[\w-]{8,2000}\.[\w-]{8}[\w-]*\.|ghs_\d{1,20}_[\w-]{1,2000}\.[\w-]+\./,
    `eyJ${X}.${X}.`,
    `eyJ${X}`,
  ),
}
/** A word starts here, also after a `%3D` or the minus of a diff. */
const WORD_START = /\b(?<![^\n]-)|%[\dA-F]{2}/
const { webToken, ...others } = PREFIXES
const PREFIXED_KEY = regexWith(
  'g',
)`${WORD_START}(${webToken}[\w-]*|${Object.values(others)}[\w-]{16}[\w-]*(?:[+/][\w+/]{8}[\w+/]*)?={0,2})`

const edgeOfKey = (edge: string): RegExp => regex`-----${edge} [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----`
const WHOLE_KEY = /(?:[^-]|-(?!----)){0,20000}-----END [A-Z ]{0,50}-----/
const KEY_START = /(?:[^]{0,100}?[A-Za-z\d+/=]{32,4000}){1,400}(?:\s{1,4}[A-Za-z\d+/=]{1,31}$)?/

const PRIVATE_KEY = regexWith('g')`${edgeOfKey('BEGIN')}${[WHOLE_KEY, KEY_START]}|${edgeOfKey('END')}`
const KEY_LINE = regex`^${GUTTER}([A-Za-z\d+/=]+)$`

const LONG_WORD = /\b\w(?<![+/.\\%@#$-].)[\w+/-]{19,200}(?![\w+/-])={0,2}(?!\.\w|[(@\\%])/g
const LAST_SECRET_WORD = regexWith('i')`^([^]*)(${SECRET_WORD})(s?(?![\w-])[^]*)$`
/** Words and at most one line break or code fence, as in "my key from the portal is". */
const PROSE = pattern(
  /^[^\n=;{}[\]<>|"]*(?:["“]|\n\s*(?:```\w*\s+)?)?$/,
  [' from the portal is ', '. Take this\n'],
  [' = f(', ' fix\nsee '],
)
/** What the words before it say that a generated text is. */
const NO_SECRET = pattern(
  /(?:(?:\b|_)(?:id|ids|rev|nonce|cursor|etag|md5|sha\d*|h1|request|trace|ssh-\w+|0x)|[a-z]Id|commit|hash|sum|digest|integrity|uuid|fingerprint|address|base64|(?:pub|public|site).?key|(?:page|next).?token)(?: is)?\W{0,6}$/i,
  ['commit ', '"requestId": "'],
  'use ',
)
const ID_PREFIX = pattern(
  /^(?:sha\d+|call|toolu|msg|req|resp|chatcmpl|run|file|pk|price|cus|0x|Qm|AAAA|MI[IG])/,
  'toolu_01',
  'zq_01',
)

/** Where the lines of a key start that end at `index`, as `tail` or a cut leaves them. */
function keyLinesBefore(text: string, index: number): number {
  let start = index
  let isLast = true
  for (const line of textBefore(text, index, 8000).split('\n').slice(0, -1).reverse()) {
    const body = KEY_LINE.exec(line)?.[1]
    if (!body) break
    start = text.lastIndexOf(body, start - body.length)
    // Only the last line of a key is short, unless the text was cut there.
    if (!isLast && body.length < 60) break
    isLast = false
  }
  return start
}

function followsName(before: string): boolean {
  const [, lead = '', word, gap = ''] = LAST_SECRET_WORD.exec(before) ?? []
  return word !== undefined && PROSE.test(gap) && strengthOf(nameStart(lead) + word, '') > NAME.none
}

/** A generated text soon after a secret's name, or one so long and mixed that it needs no name. */
function isLooseKey(text: string, key: string, index: number): boolean {
  if (!/\d/.test(key) || looksOf(key) !== LOOKS.key || ID_PREFIX.test(key)) return false
  const before = textBefore(text, index, 100)
  const after = text.slice(index + key.length, index + key.length + 80)
  if (
    NO_SECRET.test(before.slice(-30)) ||
    /[A-Za-z\d+/]{60}\W{1,20}$/.test(before) ||
    /^\W{1,20}[A-Za-z\d+/]{60}/.test(after)
  )
    return false
  if (followsName(before) && (!/\n\s*$/.test(before) || /^ *(?:\n|$)/.test(after))) return true
  return /^(?:[a-z]{2,10}[_-]){0,2}(?=.*[a-z].*[a-z])(?=.*[A-Z])[A-Za-z\d]{32,100}$/.test(key)
}

export function shapedSecrets(text: string): Span[] {
  const spans: Span[] = []
  for (const { 0: key, index } of matchesIn(text, PRIVATE_KEY)) {
    const start = key.startsWith('-----END') ? keyLinesBefore(text, index) : index
    if (start < index || key.startsWith('-----BEGIN')) spans.push([start, index + key.length])
  }
  for (const match of matchesIn(text, PREFIXED_KEY)) spans.push(spanOfGroup(match))
  for (const { 0: key, index } of matchesIn(text, LONG_WORD)) {
    if (isLooseKey(text, key, index)) spans.push([index, index + key.length])
  }
  return spans
}
