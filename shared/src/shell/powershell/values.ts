// Reads PowerShell's strings, variables, arguments and expressions, and works out the plain ones.
import type { Place } from '../types.ts'
import { type Cursor, isAt, joined, known, skipLines, skipSpace, take, UNKNOWN, type Value } from './cursor.ts'

const VARIABLE = /\$(?:\{[^}]{1,200}\}|[\p{L}\p{N}_]+(?::[\p{L}\p{N}_]+)?|[?$^])/uy
const TYPE = /\[[\w.+`, ]{1,200}(?:\[[\w.,[\] ]{0,200}\])?\]/y
const HERE_STRING = /@(['"])[^\S\r\n]*\r?\n(?:|[^]*?\n)(?:\1@|$)/y
const STARTS_VALUE = /[$({]|@[({]|@['"]\s*\n/y
const ENDS_EXPRESSION = /$|[;\r\n|&)}\]]|[\d*]?>|[-+*/%]?=|\?\?=/y
const ENDS_ARGUMENT = /$|[\s;|&(){},]/y
const OPERATOR = /-[a-z]+|\+(?![+=])|[-*/%?:!](?![-=])|,|\.\./iy
const MAX_REPLACEMENTS = 20
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', 0: '\0' }

export const LAST_EXIT_CODE = '$LASTEXITCODE'

export const variableName = (typed: string): string =>
  typed.replace(/^\$\{?(?:script:|global:)?|\}$/gi, '').toLowerCase()

const inWords = (place: Place): Place => ({ ...place, filters: false, outputs: [], substituted: true })

function readVariable(cursor: Cursor): Value | undefined {
  const typed = take(cursor, VARIABLE)
  return typed === undefined
    ? undefined
    : (cursor.variables.get(variableName(typed)) ?? { text: typed, isKnown: false })
}

/** Reads an escape, a variable or `$(…)` inside a string or a bare word, or else a run of plain text. */
function readPiece(cursor: Cursor, place: Place, plain: RegExp): Value {
  const escaped = take(cursor, /`[^]/y)?.[1]
  if (escaped) return known(ESCAPES[escaped] ?? escaped)
  if (take(cursor, /\$\(/y)) return cursor.block(')', inWords(place))
  return readVariable(cursor) ?? known(take(cursor, plain) ?? cursor.text[cursor.at++] ?? '')
}

function readExpanding(cursor: Cursor, place: Place, end: RegExp, plain: RegExp): Value {
  const pieces: Value[] = []
  while (cursor.at < cursor.text.length && take(cursor, end) === undefined) {
    pieces.push(readPiece(cursor, place, plain))
  }
  return joined(pieces.map(piece => (piece.text === '""' ? known('"') : piece)))
}

function readString(cursor: Cursor, place: Place): Value | undefined {
  const start = cursor.at
  const here = take(cursor, HERE_STRING)
  if (here?.[1] === "'") return known(here.replace(/^.*\r?\n|\r?\n?'@$/g, ''))
  if (here) {
    cursor.at = start + here.indexOf('\n') + 1
    return take(cursor, /"@/y) ? known('') : readExpanding(cursor, place, /\r?\n"@/y, /[^`$\r\n]+/y)
  }
  const single = take(cursor, /'[^']*(?:''[^']*)*'?/y)
  if (single) return known(single.slice(1).replace(/'('?)/g, '$1'))
  return take(cursor, /"/y) ? readExpanding(cursor, place, /"(?!")/y, /""|[^`$"]+/y) : undefined
}

function readCallArguments(cursor: Cursor, place: Place): Value[] {
  const values: Value[] = []
  cursor.depth++
  do {
    skipLines(cursor)
    values.push(readExpression(cursor, inWords(place), true))
    skipLines(cursor)
  } while (take(cursor, /,/y))
  take(cursor, /\)/y)
  cursor.depth--
  return values
}

function noteReplacement(cursor: Cursor, before?: Value, after: Value = known('')): void {
  if (before?.isKnown && after.isKnown)
    cursor.replaced = [...cursor.replaced.slice(-MAX_REPLACEMENTS), { before: before.text, after: after.text }]
}

/** A call on files or folders counts as a command, such as `io.file::writealltext`. */
function callStatic(cursor: Cursor, place: Place, name: string, values: Value[]): Value {
  const [first = UNKNOWN, second] = values
  if (/^io\.(?:file|directory)::/.test(name)) {
    const input = second?.isKnown && /write|append/.test(name) ? second.text : undefined
    const words = [name, ...values.map(({ text }) => text)]
    cursor.found.push({ ...place, words, env: {}, input, replaced: cursor.replaced })
    if (name.includes('::read')) cursor.replaced = []
  }
  if (name === 'regex::escape' && first.isKnown) return known(first.text.replaceAll('\\', '\\\\'))
  return name === 'io.path::getfullpath' ? first : UNKNOWN
}

/** Reads the members, calls and indexes that follow a value. */
function readMembers(cursor: Cursor, place: Place, target: Value, type = ''): Value {
  let value = target
  for (;;) {
    const member = take(cursor, /(?:\??\.|::)(?:[a-z_]\w*|(?=[$'"]))/iy)?.toLowerCase()
    const values = member && take(cursor, /\(/y) ? readCallArguments(cursor, place) : undefined
    if (!member && !take(cursor, /\[/y)) return value
    if (!member) cursor.block(']', inWords(place))
    if (values && member === '.replace') noteReplacement(cursor, values[0], values[1])
    if (values && member?.startsWith('::')) value = callStatic(cursor, place, type + member, values)
    else if (member !== '.path') value = UNKNOWN
  }
}

/** Reads a string, variable, bracket or script block. */
function readPrimary(cursor: Cursor, place: Place, inBlock: Place): Value | undefined {
  let value = readString(cursor, place) ?? readVariable(cursor)
  if (!value && take(cursor, /[$@]?\(/y)) value = cursor.block(')', place)
  if (value) return readMembers(cursor, place, value)
  const opener = take(cursor, /@?\{/y)
  if (opener) cursor.block('}', opener === '{' ? inBlock : inWords(place), opener === '{' ? undefined : 'table')
  return opener ? UNKNOWN : undefined
}

function readOperand(cursor: Cursor, place: Place): Value {
  for (let type = take(cursor, TYPE); type; type = take(cursor, TYPE)) {
    const name = type
      .slice(1, -1)
      .toLowerCase()
      .replace(/^system\./, '')
    if (isAt(cursor, /::/y)) return readMembers(cursor, place, UNKNOWN, name)
    skipSpace(cursor)
  }
  // An attribute, such as `[Parameter(Mandatory)]`.
  if (take(cursor, /\[\w+\(/y)) {
    cursor.block(')', inWords(place), 'table')
    take(cursor, /\]/y)
    return UNKNOWN
  }
  const digits = take(cursor, /\d+\b/y)
  const value = digits ? known(digits) : readPrimary(cursor, place, place)
  if (!value && !isAt(cursor, ENDS_EXPRESSION) && !isAt(cursor, /,/y)) take(cursor, /\w+|\+\+|--|[^]/y)
  return value ?? UNKNOWN
}

function applyOperator(cursor: Cursor, operator: string, left: Value, right: Value[]): Value {
  if (operator === '+' && !/^\d+$/.test(left.text)) return joined([left, ...right])
  if (operator === ',') return joined([left, ...right], '\n')
  if (operator === '-f') {
    const parts = left.text.split(/\{(\d)\}/)
    return {
      ...joined(parts.map((part, index) => (index % 2 ? (right[Number(part)] ?? UNKNOWN) : known(part)))),
      isKnown: false,
    }
  }
  const [before, after] = right
  if (/^-[ci]?replace$/.test(operator) && before) {
    noteReplacement(cursor, { ...before, text: before.text.replace(/\\(\W)/g, '$1') }, after)
  }
  return UNKNOWN
}

/** Reads up to the end of an expression. Inside a method call, a comma ends it too. */
export function readExpression(cursor: Cursor, place: Place, endsAtComma = false): Value {
  const isAtEnd = (): boolean => isAt(cursor, ENDS_EXPRESSION) || (endsAtComma && isAt(cursor, /,/y))
  let value: Value | undefined
  for (skipSpace(cursor); !isAtEnd(); skipSpace(cursor)) {
    const operator = take(cursor, OPERATOR)?.toLowerCase()
    const operands: Value[] = []
    do {
      if (operator) skipLines(cursor)
      // In `-not -x` or `1 - -1` the next operator comes at once.
      operands.push(isAt(cursor, OPERATOR) ? UNKNOWN : readOperand(cursor, place))
      skipSpace(cursor)
    } while (operator?.startsWith('-') && !endsAtComma && take(cursor, /,/y))
    if (operator) value = value ? applyOperator(cursor, operator, value, operands) : UNKNOWN
    else value = value ? UNKNOWN : operands[0]
  }
  return value ?? UNKNOWN
}

/** Reads one argument of a command, in which a backslash is an ordinary character. `inBlock` is for a script block. */
export function readArgument(cursor: Cursor, place: Place, inBlock: Place): Value {
  const isQuoted = isAt(cursor, /['"]/y)
  const first = isQuoted || isAt(cursor, STARTS_VALUE) ? readPrimary(cursor, inWords(place), inBlock) : undefined
  if (first && (isQuoted || (/[)}@]/.test(cursor.text[cursor.at - 1] ?? '') && !isAt(cursor, /[\\/]/y)))) return first
  const pieces = first ? [first] : []
  while (!isAt(cursor, ENDS_ARGUMENT)) {
    pieces.push((isAt(cursor, /['"]/y) && readString(cursor, place)) || readPiece(cursor, place, /[^\s;|&(){},`$'"]+/y))
  }
  return joined(pieces)
}
