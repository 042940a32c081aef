// How much a value looks like a secret.
import { anyOf, pattern, regex } from '../rules/pattern.ts'

export const MASK = '[masked]'

const PLACEHOLDERS = {
  mask: pattern(/^[[*<]+(?:masked|private|redacted|hidden)[\]*>]/i, '[REDACTED]', '[a1]'),
  slot: pattern(
    /^(?:\S{0,12}\$\{\w|@[A-Z]+\b|\$[{(]|\{\{|[#%]\{|%\(|<[^>]*>$|\{[\w.]*\}$|%\w+%$|%s(?:\W|$)|\{\d?\}\W)/,
    '${KEY}',
    '%4a!x',
  ),
  blank: pattern(
    /^(?:(?:[a-z]{2,4}[-_.])?[*x._•…-]+|true|false|null|none|nil|undefined|redacted)$/i,
    ['****', 'sk-...'],
    'x1x2',
  ),
  advice: pattern(/^(?:[a-z]{2,4}[-_])?your[-_ ][a-z_ -]+$/i, 'your-api-key', 'yours4ever'),
}
const PLACEHOLDER = anyOf(Object.values(PLACEHOLDERS), 'i')
const VARIABLE = pattern(/^\$(?:env:\w+|[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)$/, '$DB_PASS', '$2b$10$a')

export const isPlaceholder = (value: string): boolean => PLACEHOLDER.test(value) || VARIABLE.test(value)

/** What a sentence says about a secret without giving it. */
const DESCRIPTIONS = {
  algorithm: pattern(
    /^(?:base|sha|md|aes|rsa|utf|argon|pbkdf|hs|rs|es|ed|x|oauth|uuid|u?int|float|n?(?:var)?char|python|http|ipv|tls)-?\d{1,5}(?:id|mb4|_t|[-/(].*)?$|^1password$/i,
    'base64-encoded',
    'base64!x',
  ),
  version: pattern(/^[v^~=<>]{0,2}\d+(?:\.[\dx]+)+(?:[-+:][\w.]+)?$|^v\d+$/i, 'v1.2.3', 'v1ct0ry'),
  amount: pattern(
    /^[\d,.]+(?:-[a-z]+|[mnµ]?s|[kmg]i?b?|%|px|bits?|bytes|chars)$|^\d+(?:[/:,-]\d+)+(?:T[\d:.]+Z?)?$/i,
    ['12-char', '3/4', '2024-01-02'],
    '123abc',
  ),
  colour: pattern(/^#(?:[\da-f]{6}|[\da-f]{8})$/i, '#1a2b3c', '#1a2b3x'),
  fileOrHost: pattern(
    /^[\w./@-]+\.(?:[a-z]{2,4}|local)(?::\d+){0,2}$/,
    ['src/a2.ts:3', 'ann@example.com'],
    'blue.sky77',
  ),
  pathOrBranch: pattern(/^[a-z]{2,}(?:\/[a-z\d_.-]+)+\/?$/, 'fix/login-2', 'k3/Zp9'),
}
const DESCRIPTION = anyOf(Object.values(DESCRIPTIONS), 'i')
const LOCATION = pattern(
  /^(?:~|\.{1,2})?\/(?:[a-z.][a-z\d_.-]*|Users)(?:\/|$)|^\/[a-z]+[A-Z][a-z]+$|^\.{1,2}\/|^[a-z]+:\/\/|^arn:|^!!|^[A-Z]:\\|^\/[[^(]/,
  ['/reset-password', '~/.ssh/id', '/^a+$/'],
  '/k3Zp9+a',
)
/** A commit or a UUID: an id, unless its name says otherwise. */
const ID = pattern(
  /^(?:[\da-f]{40}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i,
  '3f2504e0-4f89-41d3-9a0c-0305e82c3301',
  '3f2504e04f8941d3',
)
const ODD_FOR_A_WORD = pattern(
  regex`^(?=[!-~]{6,}$)(?!\w+=[^=]).*${/\d|\w[@#$%^&*!+]+\w|[A-Z].*[@#$%^&*!]$/}`,
  ['walnut7', 'wal@nut', 'Walnut!'],
  ['walnut', 'nut7'],
)

const ONE_CASE_KEY = pattern(
  /^(?=.*[a-z])(?=[a-z\d]{24,}$)(?:[a-z]*\d+[a-z]){2}|^(?=.*[a-f])[\da-f]{32,}$/,
  'qzkxv7wpmtrhd3bnfglsjcya',
  'internationalization2fast',
)
const SWITCH = pattern(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g, ['aB', '1a'], 'Ab')
const WORD = pattern(/[A-Z][a-z]{2,}|[a-z]{3,}|(?<![A-Za-z\d])[A-Z]{3,}(?![a-z])/g, ['Get', '_AES_'], 'aBCDe')

const shareOf = (value: string, parts: RegExp): number => (value.match(parts)?.join('').length ?? 0) / value.length

/** Long, often switching between digits, capitals and small letters, and not mostly words. */
function isGenerated(value: string): boolean {
  if (value.length < 16 || /\s/.test(value) || !/[A-Za-z\d]{8}/.test(value)) return false
  if (ONE_CASE_KEY.test(value)) return true
  const mayHoldWords = /[A-Z]|[-_/.].*[-_/.]/.test(value)
  return shareOf(value, SWITCH) >= 1 / 6 && !(mayHoldWords && shareOf(value, WORD) > 0.65)
}

/** Four groups of four letters, as mail providers hand out. */
export const APP_PASSWORD = pattern(/^(?:[a-z]{4} ){3}[a-z]{4}(?=$|\n)/, 'abcd efgh ijkl mnop', 'abcd efgh ijkl')

/** From least to most like a secret. `plain` is any literal text. */
export const LOOKS = { none: 0, plain: 1, password: 2, id: 3, key: 4 }

export function looksOf(value: string): number {
  if (value.length < 4 || isPlaceholder(value) || LOCATION.test(value)) return LOOKS.none
  if (ID.test(value)) return LOOKS.id
  if (isGenerated(value) && !DESCRIPTIONS.fileOrHost.test(value)) return LOOKS.key
  return ODD_FOR_A_WORD.test(value) && !DESCRIPTION.test(value) ? LOOKS.password : LOOKS.plain
}
