// Patterns that carry their examples, and ways to build a long one from named parts.

export type Examples = string | readonly string[]

/**
 * Returns the matcher as it is: a RegExp, or anything else with `test`. Its name is the constant or key that holds it.
 * shared/tests/rules/examples.test.ts finds every call and runs its examples.
 */
export function pattern<Matcher extends { test(text: string): boolean }>(
  matcher: Matcher,
  _mustMatch: Examples,
  _mustNotMatch: Examples,
): Matcher {
  return matcher
}

/** A RegExp stands for itself without its flags, a string for its literal text, and a list for any of its items. */
export type Part = RegExp | string | readonly Part[]

function sourceOf(part: Part): string {
  if (typeof part === 'string') return part.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
  if (part instanceof RegExp) return part.source
  return part.map(sourceOf).join('|') || '[]'
}

type Template = (text: TemplateStringsArray, ...parts: Part[]) => RegExp

/** regexWith('i')`^${RUNNERS} ${COUNT}?$`: each part is put in as one group. */
export function regexWith(flags: string): Template {
  return (text, ...parts) => new RegExp(String.raw(text, ...parts.map(part => `(?:${sourceOf(part)})`)), flags)
}

export const regex = regexWith('')

export const anyOf = (parts: readonly Part[], flags = ''): RegExp => new RegExp(sourceOf(parts), flags)
