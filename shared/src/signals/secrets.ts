// Secret scanners on npm are asynchronous or load hundreds of rules; this runs on every stored text.
// Every pattern starts at a word's edge and repeats one character class, so time stays linear.

const MASK = '[masked]'

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g

const KNOWN_TOKENS = new RegExp(
  `(?<![\\w-])(?:${[
    '[sr]k[-_](?:live|test|proj|ant)[-_][\\w-]{12,}',
    'sk-(?=[\\w-]{0,60}\\d)[\\w-]{16,}',
    'sk-[A-Za-z]{20,}',
    'gh[pousr]_\\w{20,}',
    'github_pat_\\w{20,}',
    'glpat-[\\w-]{16,}',
    'xox[a-z]-[\\w-]{10,}',
    '(?:AKIA|ASIA)[0-9A-Z]{16}',
    'AIza[\\w-]{30,}',
    '(?:npm|hf|gsk|whsec)_[A-Za-z0-9]{28,}',
    'pypi-[\\w-]{40,}',
    'SG\\.[\\w-]{20,}\\.[\\w-]{20,}',
    'eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*',
  ].join('|')})`,
  'g',
)

const NAME =
  '(?:(?:api|access|secret|private|signing|encryption|account|auth)[_ -]?key(?:[_-](?:id|base))?|_key|secret|token|pass(?:word|wd|phrase)|_pass|_pwd|credentials?)'
const VALUE = `(?:"[^"\\n]{1,500}"|'[^'\\n]{1,500}'|[^\\s"'\`,;&，。；]+)`

/** Group 1 is the lead-in, which stays. */
const ALWAYS_SECRET = [
  /(:\/\/[^\s:/@]{0,100}:)[^\s/]{1,200}(?=@)/g,
  /(\bauthorization["']?[ \t]{0,4}[:=][ \t]{0,4}["']?(?:bearer|basic|token) )[\w.~+/=-]+/gi,
  /(\bbearer )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{12,}/gi,
  /(\bcurl\b[^\n]{0,200}? (?:-u|--user)[ =]["']?[^\s:]{1,100}:)[^\s"']+/g,
  /(\b(?:mysql(?:dump)?\b[^\n]{0,200}? -p|sshpass -p ?))[^\s]+/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
]

const ASSIGNMENT = new RegExp(
  `(${NAME}(?:\\\\?["'])?[ \\t]{0,4}(?:=>|:=|[:=](?![:=]))[ \\t]{0,4})(\\\\"[^"\\n]{1,500}"|${VALUE})`,
  'gi',
)
const FLAG = new RegExp(`(--(?:[a-z]{1,20}-){0,3}${NAME} )(?!-)(${VALUE})`, 'gi')
const PROSE = new RegExp(`(\\b${NAME} is |(?:密码|密碼|密钥|密鑰|金鑰|令牌)(?:是|为|為|[:：=]) ?)([!-~]{6,})`, 'gi')

/** Type names, references and placeholders, which code puts where a secret would go. */
const NOT_A_VALUE =
  /^(?:\[masked\]|[$<{(%*[]|(?:true|false|null|none|nil|undefined|str|string|number|int|bool|boolean|await|new|required|optional)\b|[\w.]{1,80}[([]|(?:process|os|env|self|this|config|settings|req|args)\.)/i

function maskValue(whole: string, lead: string, value: string): string {
  const quote = /^\\?["']/.exec(value)?.[0] ?? ''
  const bare = value.slice(quote.length, value.length - quote.length)
  const isReference = quote ? /^(?:\[masked\]|\$\{|\{\{|<)/.test(bare) : NOT_A_VALUE.test(bare)
  // `sort_key = name` is code; `STRIPE_KEY=…` and a long random value are not.
  const isPlainKey = lead.startsWith('_key') && !(bare.length >= 16 && /\d/.test(bare))
  return isReference || isPlainKey || bare.length < 4 ? whole : `${lead}${quote}${MASK}${quote}`
}

/** Replaces keys, tokens and passwords with `[masked]`. Mask before cutting, or a cut may hide a secret's shape. */
export function maskSecrets(text: string): string {
  let masked = text.toWellFormed().replace(PRIVATE_KEY, MASK).replace(KNOWN_TOKENS, MASK)
  for (const pattern of ALWAYS_SECRET) masked = masked.replace(pattern, `$1${MASK}`)
  return masked
    .replace(ASSIGNMENT, maskValue)
    .replace(FLAG, maskValue)
    .replace(PROSE, (whole, lead: string, value: string) => (/[\d@#$%_]/.test(value) ? lead + MASK : whole))
    .toWellFormed()
}
