import type { Loosening } from './types.ts'

const MAX_CHANGE_CHARS = 4000

const SKIP =
  /\b(?:mark\.(?:skip|xfail)|unittest\.(?:skip|expectedFailure)|pytest\.(?:skip|xfail)\(|skipTest\(|(?:it|test|describe)\.(?:skip|todo|fails)\b|x(?:it|describe)\(|t\.Skip|XCTSkip|assert True\b|expect\(true\))|@(?:Disabled|Ignore)\b|#\[ignore/g
const ASSERTION =
  /\b(?:assert|XCTAssert|Assert\.)|\bexpect(?:\(|ed\b)|\bwant\b|\b(?:to(?:Be|Equal|Match|Throw|Have|Contain)|(?:strict|deep)Equal)|\.should\b|\b(?:EXPECT|ASSERT)_|\bt\.(?:Error|Fatal)|\brequire\.[A-Z]/
const VAGUE = /\b(?:toBeDefined|toBeTruthy|expect\.anything|assertIsNotNone|assertNotNull|is not None|assert\.ok)\b/g
const NUMBER = /-?\b\d[\d.]{0,20}/g
const SETTING = /timeout|\bport\b|sleep|retr(?:y|ies)/i
const COMMENT = /^(?:#+(?:\s|$)|\/\/|\/\*|\* |\*\/?$)/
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
