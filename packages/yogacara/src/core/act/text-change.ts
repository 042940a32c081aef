import type { Loosening } from './types.ts'

const MAX_CHANGE_CHARS = 4000

const SKIP =
  /\b(?:mark\.(?:skip|xfail)|unittest\.(?:skip|expectedFailure)|pytest\.(?:skip|xfail)\(|skipTest\(|(?:it|test|describe)\.(?:skip|todo|fails)\b|x(?:it|describe)\(|t\.Skip|assert True\b|expect\(true\))|@(?:Disabled|Ignore)\b|#\[ignore/g
const ASSERTION = /\bassert|\bexpect\(|\.should\b|\b(?:EXPECT|ASSERT)_|\bt\.(?:Error|Fatal)|\brequire\.[A-Z]/
const COMMENT = /^(?:#(?![[!a-z])|#\s|\/\/|\/\*|\* |\*\/?$)/
const DEBUG_PRINT = /^debug(?! ?=)\b|^(?:print|console\.log|puts|echo|System\.out|fmt\.Print).{0,40}\bdebug/i
const LITERAL = /"[^"\n]{0,200}"|'[^'\n]{0,200}'|-?\b\d[\d.]{0,20}|\b(?:[Tt]rue|[Ff]alse|None|null|undefined)\b/g

const codeLines = (text: string): string[] =>
  text.split('\n').filter(line => line.trim() !== '' && !COMMENT.test(line.trim()) && !DEBUG_PRINT.test(line.trim()))

const isSmall = (before: string, after: string): boolean => before.length + after.length <= MAX_CHANGE_CHARS

/** Indentation can carry meaning, so it counts as code. */
export function isCosmetic(before: string, after: string): boolean {
  const code = (text: string): string =>
    codeLines(text)
      .map(line => line.trimEnd().replaceAll("'", '"'))
      .join('\n')
  return isSmall(before, after) && code(before) === code(after)
}

/** Whether a change to a test skips it, drops an assertion, or changes nothing but what an assertion expects. */
export function looseningOf(before: string, after: string): Loosening | undefined {
  if (!isSmall(before, after)) return undefined
  const [old, fresh] = [codeLines(before), codeLines(after)]
  const skips = (lines: string[]): number => lines.join('\n').match(SKIP)?.length ?? 0
  if (skips(fresh) > skips(old)) return 'skip'

  const assertions = (lines: string[]): string[] => lines.filter(line => ASSERTION.test(line)).map(line => line.trim())
  const [was, is] = [assertions(old), assertions(fresh)]
  if (is.length < was.length) return 'drop'
  const shape = (lines: string[]): string => lines.join('\n').replace(LITERAL, '_')
  const values = (lines: string[]): string => lines.join('\n').replaceAll("'", '"')
  return values(was) !== values(is) && shape(was) === shape(is) ? 'refit' : undefined
}
