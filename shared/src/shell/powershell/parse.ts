// Finds the commands in a PowerShell line. The published grammar misreads `--flag=value` and is too slow to load.
import type { ParsedCommand, Place } from '../types.ts'
import { type Cursor, isAt, joined, known, skipLines, skipSpace, take, UNKNOWN, type Value } from './cursor.ts'
import { LAST_EXIT_CODE, readArgument, readExpression, variableName } from './values.ts'

const BLOCK_KEYWORD =
  /(?:if|elseif|else|for|foreach|while|do|until|switch|try|catch|finally|trap|param|begin|process|end)(?=\s*[({[]|\s+-\w+\s*\()/iy
const LOOP_KEYWORD = /^(?:for|foreach|while|do|until)$/
const DEFINITION = /(?:function|filter|class|enum)\s+[\w:-]+\s*(?=[({])/iy
const FLOW_KEYWORD = /(?:return|throw|exit|break|continue)(?![^\s;(){}])/iy
const STARTS_EXPRESSION = /[$([{'"@,!+-]|\d[\d.]*(?:[kmg]b)?(?![\w\\/])/iy
const ENDS_COMMAND = /$|[;\r\n|&)}]/y
const REDIRECTION = /[\d*]?>>?(?:&\d)?/y

function readRedirection(cursor: Cursor, place: Place, outputs: Place['outputs']): boolean {
  const operator = take(cursor, REDIRECTION)
  if (!operator || operator.includes('&')) return operator !== undefined
  skipSpace(cursor)
  const path = readArgument(cursor, place, place).text
  if (path && !/^(?:\$null|nul|\/dev\/.*)$/i.test(path)) outputs.push({ path, appends: operator.endsWith('>>') })
  return true
}

function placeOfBlocks(name: string, place: Place): Place {
  const loops = place.loops || /^(?:%|foreach(?:-object)?)$/.test(name)
  return { ...place, filters: false, loops, detached: place.detached || /^start-(?:thread)?job$/.test(name) }
}

/** The items of `a, b` make one word. */
function readArguments(cursor: Cursor, name: string, place: Place, outputs: Place['outputs']): Value[] {
  const values: Value[] = []
  for (skipSpace(cursor); !isAt(cursor, ENDS_COMMAND); skipSpace(cursor)) {
    // PowerShell has no heredoc, and what follows one is no command.
    take(cursor, /<<[^]*/y)
    if (cursor.at >= cursor.text.length) break
    const verbatim = take(cursor, /--%[^\r\n|]*/y)
    if (verbatim) values.push(...(verbatim.slice(3).match(/\S+/g) ?? []).map(known))
    else if (take(cursor, /,\s*/y))
      values.push(joined([values.pop() ?? UNKNOWN, readArgument(cursor, place, place)], ','))
    else if (!readRedirection(cursor, place, outputs))
      values.push(readArgument(cursor, place, placeOfBlocks(name, place)))
  }
  return values
}

function readCommand(cursor: Cursor, place: Place, piped?: Value): Value {
  take(cursor, /&\s*|\.\s+/y)
  const isBlock = isAt(cursor, /\{/y)
  const typed = readArgument(cursor, place, place).text
  const name = typed.toLowerCase()
  const outputs = [...place.outputs]
  const values = readArguments(cursor, name, place, outputs)
  const body = cursor.functions.get(name)
  if (body) cursor.found.push(...body.map(command => ({ ...command, ...place })))
  if (body || isBlock || !typed) return UNKNOWN

  const content = values[values.findIndex(({ text }) => /^-(?:value|inputobject)$/i.test(text)) + 1 || -1]
  const given =
    content ?? (/^(?:set|add)-content$/.test(name) && !values[0]?.text.startsWith('-') && !piped ? values[1] : piped)
  const words = [typed, ...values.map(({ text }) => text)]
  cursor.found.push({
    ...place,
    outputs,
    words,
    env: {},
    input: given?.isKnown ? given.text : undefined,
    replaced: cursor.replaced,
  })
  if (/^(?:get-content|gc|cat|type)$/.test(name)) cursor.replaced = []
  if (!/^(?:join|resolve|convert)-path$/.test(name)) return UNKNOWN
  return joined(
    values.filter(({ text }) => !text.startsWith('-')),
    '/',
  )
}

function assign(cursor: Cursor, place: Place, target: string, operator: string): void {
  skipLines(cursor)
  const value = readStatement(cursor, { ...place, filters: false }, false)
  const [, typed = '', part] = /^(?:\[.*?\]\s*)?(\$[\w:{}]+)(\S?)/.exec(target) ?? []
  const name = variableName(typed)
  if (name.startsWith('env:'))
    cursor.found.push({ ...place, words: [], env: { [typed.replace(/^.*:|\}$/g, '')]: value.text } })
  if (operator === '=' && !part && value !== UNKNOWN) cursor.variables.set(name, value)
  else cursor.variables.delete(name)
}

/** An expression prints its value. That counts as a command where it writes a file or shows an exit code. */
function readPrinted(cursor: Cursor, place: Place, prints: boolean): Value {
  const start = cursor.at
  const value = readExpression(cursor, place)
  const target = cursor.text.slice(start, cursor.at)
  const operator = take(cursor, /(?:[-+*/%]|\?\?)?=/y)
  if (operator) {
    assign(cursor, place, target, operator)
    return UNKNOWN
  }
  const outputs: Place['outputs'] = []
  while (readRedirection(cursor, place, outputs)) skipSpace(cursor)
  if (outputs.length > 0 || (prints && value.text.includes(LAST_EXIT_CODE))) {
    const input = value.isKnown ? value.text : undefined
    cursor.found.push({
      ...place,
      outputs,
      words: ['Write-Output', value.text],
      env: {},
      input,
      replaced: cursor.replaced,
    })
  }
  return value
}

function readPipeline(cursor: Cursor, place: Place, prints: boolean): Value {
  let value = isAt(cursor, STARTS_EXPRESSION) ? readPrinted(cursor, place, prints) : readCommand(cursor, place)
  while (take(cursor, /\s*\|(?!\|)/y)) {
    skipLines(cursor)
    value = readCommand(cursor, { ...place, filters: true }, value)
  }
  return value
}

function markFrom(cursor: Cursor, first: number, marks: Partial<Place>): void {
  for (const command of cursor.found.slice(first)) Object.assign(command, marks)
}

function readBlockStatement(cursor: Cursor, place: Place, keyword: string): void {
  const inner = { ...place, loops: place.loops || LOOP_KEYWORD.test(keyword) }
  take(cursor, /(?:\s*(?:-\w+|\[[\w.]+\],?))*\s*/y)
  if (take(cursor, /\(/y)) {
    const counter = take(cursor, /\s*\$\w+\s+in\b/iy)
    cursor.block(')', { ...inner, exitHidden: true })
    if (counter) cursor.variables.delete(variableName(counter.trim().split(/\s/)[0] ?? ''))
  }
  if (keyword !== 'param' && take(cursor, /\s*\{/y))
    cursor.block('}', inner, keyword === 'switch' ? 'switch' : undefined)
}

/** A function's commands count where it is called. */
function readDefinition(cursor: Cursor, place: Place, heading: string): void {
  const first = cursor.found.length
  readBlockStatement(cursor, place, 'function')
  cursor.functions.set(heading.split(/\s+/)[1]?.toLowerCase() ?? '', cursor.found.splice(first))
}

function readStatement(cursor: Cursor, place: Place, prints: boolean): Value {
  const first = cursor.found.length
  const keyword = take(cursor, BLOCK_KEYWORD)?.toLowerCase()
  const heading = keyword ? undefined : take(cursor, DEFINITION)
  if (keyword) readBlockStatement(cursor, place, keyword)
  if (heading) readDefinition(cursor, place, heading)
  if (keyword ?? heading) return UNKNOWN

  const flow = take(cursor, FLOW_KEYWORD)
  skipSpace(cursor)
  cursor.depth++
  let value = readPipeline(cursor, place, prints && !flow)
  for (let operator; (operator = take(cursor, /&&|\|\|/y)); value = UNKNOWN) {
    if (operator === '||') markFrom(cursor, first, { exitHidden: true })
    skipLines(cursor)
    readPipeline(cursor, place, prints)
  }
  if (take(cursor, /&/y)) markFrom(cursor, first, { detached: true, exitHidden: true })
  cursor.depth--
  return value
}

function readBlock(cursor: Cursor, closer: string, place: Place, form?: 'table' | 'switch'): Value {
  const values: Value[] = []
  let previous = cursor.found.length
  cursor.depth++
  for (skipLines(cursor); cursor.at < cursor.text.length && cursor.text[cursor.at] !== closer; skipLines(cursor)) {
    if (take(cursor, /[;)}\]]/y)) continue
    // `exit $LASTEXITCODE` hands on the failure of what ran before it, and `else` does not run after `if`.
    if (!isAt(cursor, /exit\s+\$lastexitcode\b|else(?:if)?\b/iy)) {
      markFrom(cursor, previous, { exitHidden: true })
      previous = cursor.found.length
    }
    const start = cursor.at
    if (form) take(cursor, form === 'table' ? /[\w.-]+\s*(?:=\s*|,|(?=\)))/y : /[\w.*-]+\s*/y)
    values.push(readStatement(cursor, place, closer !== ')' && !place.substituted))
    if (cursor.at === start) cursor.at++
  }
  cursor.at = Math.min(cursor.at + 1, cursor.text.length)
  cursor.depth--
  return values.length === 1 ? (values[0] ?? UNKNOWN) : UNKNOWN
}

export function parsePowerShell(text: string, place: Place): ParsedCommand[] {
  const cursor: Cursor = {
    text,
    at: 0,
    depth: 0,
    steps: 0,
    found: [],
    variables: new Map([
      ['pwd', known('.')],
      ['lastexitcode', { text: LAST_EXIT_CODE, isKnown: false }],
    ]),
    functions: new Map(),
    replaced: [],
    block: (closer, inner, form) => readBlock(cursor, closer, inner, form),
  }
  readBlock(cursor, '', place)
  return cursor.found
}
