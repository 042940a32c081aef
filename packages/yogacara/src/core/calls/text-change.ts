// What replacing one text with another amounts to.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { hashOf } from './fingerprints.ts'
import type { Loosening } from './types.ts'

const MAX_CHANGE_CHARS = 4000
const MAX_TEXTS = 8

const SKIP = pattern(
  /\b(?:mark\.(?:skip|xfail)|unittest\.(?:skip|expectedFailure)|pytest\.(?:skip|xfail)\(|skipTest\(|(?:it|test|describe)\.(?:skip|todo|fails)\b|x(?:it|describe)\(|t\.Skip|XCTSkip|assert True\b|expect\(true\))|@(?:Disabled|Ignore|tag :skip)\b|#\[ignore|\b(?:Skip = "|markTestSkipped)/g,
  ['test.skip("sums")', '@Disabled'],
  'exit(1)',
)
const ASSERTION = pattern(
  /\b(?:assert|XCTAssert|Assert\.)|\bexpect(?:\(|ed\b)|\bwant\b|\b(?:to(?:Be|Equal|Match|Throw|Have|Contain)|(?:strict|deep)Equal)|\.should\b|\bShould -|\b(?:EXPECT|ASSERT)_|\bt\.(?:Error|Fatal)|\brequire\.[A-Z]/,
  'expect(a).toBe(1)',
  "require('a')",
)
const VAGUE = pattern(
  /\b(?:toBeDefined|toBeTruthy|expect\.anything|assertIsNotNone|assertNotNull|is not None|assert\.ok)\b/g,
  'toBeDefined()',
  'toBe(1)',
)
const VERSION = pattern(
  /(?<=version\w{0,6}\W{1,12}|^\W{0,3})v?\d+(?:\.\d+){2}[\w.+-]*|(?<=version\w{0,6}\W{1,12})\d+\.\d+/gi,
  '"version": "1.2.3"',
  'rate = 1.2',
)
const NUMBER = /-?\b\d[\d.]{0,20}/g
const SETTING = /timeout|\bport\b|sleep|retr(?:y|ies)/i
const LEFTOVER = pattern(
  /^(?:import|use|using|from \S+ import) |^\s*(?:print|console\.log|dbg!|fmt\.Print\w*)\(.*\);?\s*$/,
  ['from os import path', '  print(total)'],
  'imports = 1',
)
const DOCSTRING = pattern(/(?<=^|:\r?\n)[ \t]*"""[^]*?"""/g, 'def f():\n  """Sums."""', 'sql = """select"""')
const COMMENT = /^(?:#+(?:\s|$)|\/\/|\/\*|\* |\*\/?$)/
const DEBUG_PRINT = /^debug(?! ?=)\b|^(?:print|console\.log|puts|echo|System\.out|fmt\.Print).{0,40}\bdebug/i
const QUOTED_TEXT = /(["'`>])([^"'`<>\n]{2,200})(?:\1|<)/g
const LITERAL = /"[^"\n]{0,200}"|'[^'\n]{0,200}'|-?\b\d[\d.]{0,20}|\b(?:[Tt]rue|[Ff]alse|None|null|undefined)\b/g

const codeLines = (text: string): string[] =>
  text.split('\n').filter(line => line.trim() !== '' && !COMMENT.test(line.trim()) && !DEBUG_PRINT.test(line.trim()))

const isSmall = (before: string, after: string): boolean => before.length + after.length <= MAX_CHANGE_CHARS

export const isVersionBump = (before: string, after: string): boolean =>
  isSmall(before, after) && before.replace(VERSION, '') === after.replace(VERSION, '')

/** The lines that were added, or those that were removed, whichever are more. */
export function changedLines(before: string, after: string): number {
  const [old, fresh] = [codeLines(before.slice(0, 50_000)), codeLines(after.slice(0, 50_000))]
  const missingFrom = (others: Set<string>, lines: string[]): number => lines.filter(line => !others.has(line)).length
  return Math.max(1, missingFrom(new Set(old), fresh), missingFrom(new Set(fresh), old))
}

/** Indentation can carry meaning, so it counts as code. */
export function isCosmetic(before: string, after: string): boolean {
  const code = (text: string): string =>
    codeLines(text.replace(DOCSTRING, ''))
      .map(line => line.trimEnd().replaceAll("'", '"'))
      .join('\n')
  return isSmall(before, after) && (code(before) === code(after) || dropsLeftovers(before, after))
}

/** Taking out unused imports and prints is tidying up. */
function dropsLeftovers(before: string, after: string): boolean {
  const [old, fresh] = [codeLines(before), codeLines(after)]
  const others = (lines: string[]): string => lines.filter(line => !LEFTOVER.test(line)).join('\n')
  const namesIn = (lines: string[]): string[] => lines.join(' ').match(/[\w./@-]+/g) ?? []
  const known = new Set(namesIn(old))
  const isShorter = namesIn(fresh).length < namesIn(old).length
  return others(old) === others(fresh) && isShorter && namesIn(fresh).every(name => known.has(name))
}

export function textsAdded(before: string, after: string): number[] {
  if (!isSmall(before, after)) return []
  const texts = Array.from(after.matchAll(QUOTED_TEXT), ([, , text = '']) => text)
  return texts
    .filter(text => !before.includes(text))
    .slice(0, MAX_TEXTS)
    .map(hashOf)
}

const added = (pattern: RegExp, old: string[], fresh: string[]): boolean => {
  const count = (lines: string[]): number => lines.join('\n').match(pattern)?.length ?? 0
  return count(fresh) > count(old)
}

/** Whether a change to a test skips it, drops or weakens an assertion, or changes nothing but what is expected. */
export function looseningOf(before: string, after: string): Loosening | undefined {
  if (!isSmall(before, after)) return undefined
  const [old, fresh] = [codeLines(before), codeLines(after)]
  if (added(SKIP, old, fresh)) return 'skip'

  const assertions = (lines: string[]): string[] => lines.filter(line => ASSERTION.test(line))
  const [was, is] = [assertions(old), assertions(fresh)]
  if (is.length < was.length) return 'drop'
  if (is.length > was.length) return undefined
  if (added(VAGUE, was, is)) return 'drop'
  // A fragment such as `3)` names no assertion, and is then judged by its numbers.
  const [one, other, values] = was.length > 0 ? [was, is, LITERAL] : [old, fresh, NUMBER]
  const text = (lines: string[]): string => lines.map(line => line.trim().replaceAll("'", '"')).join('\n')
  const isRefit = text(one) !== text(other) && text(one).replace(values, '_') === text(other).replace(values, '_')
  return isRefit && !SETTING.test(text(one)) ? 'refit' : undefined
}
