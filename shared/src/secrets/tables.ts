// Secrets in a column whose heading names them: CSV, Markdown, a SQL client's output and an INSERT.
import { pattern, regexWith } from '../rules/pattern.ts'
import { isEnough } from './named.ts'
import { nameStart, SECRET_WORD, strengthOf } from './names.ts'
import { matchAt, matchesIn, type Span } from './spans.ts'
import { looksOf } from './values.ts'

const MAX_LINE = 2000
const HEADING_END = regexWith('gi')`${SECRET_WORD}(?=["*]{0,2} {0,40}[,;|\t\n])`
const HEADING = regexWith('i')`^(.*?)(${SECRET_WORD})$`
/** A rule or an empty row. */
const RULE = pattern(/^[\d: \t]{0,20}[-+=|,; ]*$/, '2: ---+---', 'a | b')
const INSERT = pattern(
  /INSERT INTO [^\s(]{1,100}\s{0,9}\(([^()]{1,1000})\)\s{1,9}VALUES/gi,
  'insert into a (b) values',
  'insert into a values',
)
const TUPLE = /[\s,]{0,20}\(((?:'[^'\n]{0,500}'|\(\)|[^'()]){1,1000})\)/y
const CELL = /[^\s"'`*](?:.*[^\s"'`])?/

function strengthOfHeading(cell: string): number {
  const [, lead = '', word] = HEADING.exec(cell.replace(/["`*]/g, '').trim().slice(-60)) ?? []
  return word ? strengthOf(nameStart(lead) + word, '') : 0
}

/** A separator inside quotes belongs to the cell, and becomes another symbol there. */
const cellsOf = (row: string, separator: string): string[] =>
  row.replace(/"[^"]*"|(?<!\w)'[^']*'/g, quoted => quoted.replaceAll(separator, '~')).split(separator)

/** `cells` start at `start`, with one character between each two. */
function* secretCells(cells: string[], strengths: number[], start: number): Generator<Span> {
  for (const [column, cell] of cells.entries()) {
    const { 0: value = '', index = 0 } = CELL.exec(cell) ?? {}
    if (isEnough(strengths[column] ?? 0, looksOf(value), false)) yield [start + index, start + index + value.length]
    start += cell.length + 1
  }
}

/** The strength of each column's name, and what separates the columns. */
function headingsOf(line: string): { separator: string; strengths: number[] } | undefined {
  const separator = ['|', ',', '\t', ';'].find(each => line.trim().includes(each, 1))
  if (!separator || /[={}]|\w\(|(?:^\s| ).*[,;]$(?<![,;]\S.*)/.test(line)) return undefined
  const strengths = line.split(separator).map(strengthOfHeading)
  return strengths.some(Boolean) ? { separator, strengths } : undefined
}

function lineEnd(text: string, index: number): number {
  const end = text.indexOf('\n', index)
  return end < 0 ? text.length : end
}

function* inRows(text: string): Generator<Span> {
  let end = 0
  for (let found; (found = matchAt(HEADING_END, text, end));) {
    const start = text.lastIndexOf('\n', found.index) + 1
    end = lineEnd(text, found.index)
    const table = end - start <= MAX_LINE ? headingsOf(text.slice(start, end)) : undefined
    while (table && end < text.length) {
      const row = text.slice(end + 1, lineEnd(text, end + 1))
      const cells = cellsOf(row, table.separator)
      if (row.length > MAX_LINE || (cells.length !== table.strengths.length && !RULE.test(row))) break
      yield* secretCells(cells, table.strengths, end + 1)
      end += row.length + 1
    }
  }
}

function* inInserts(text: string): Generator<Span> {
  for (const { 0: head, 1: columns = '', index } of matchesIn(text, INSERT)) {
    const strengths = columns.split(',').map(strengthOfHeading)
    for (let end = index + head.length, tuple; (tuple = matchAt(TUPLE, text, end));) {
      const [whole, values = ''] = tuple
      end += whole.length
      yield* secretCells(
        cellsOf(values, ',').map(cell => (cell.includes("'") ? cell : ' '.repeat(cell.length))),
        strengths,
        end - 1 - values.length,
      )
    }
  }
}

export const tabledSecrets = (text: string): Span[] => [...inRows(text), ...inInserts(text)]
