export const MASK = '[masked]'

const PLACEHOLDER = new RegExp(
  `^(?:${[
    /\[(?:masked|private|redacted|hidden)\]$/,
    /\$[{(]|\{\{|[#%]\{|%\(|<[^>]*>$|\{[\w.]*\}$|%\w+%$/,
    /(?:[*x._•-]+|true|false|null|none|nil|undefined)$/,
    /your[-_ ][a-z_ -]+$/,
  ]
    .map(pattern => pattern.source)
    .join('|')})`,
  'i',
)
const VARIABLE = /^\$(?:env:\w+|[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)$/

/** Stands where a secret would: a variable, a template slot, stars, or a mask. */
export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value) || VARIABLE.test(value)
}

/** Generated rather than written: a UUID, or a long run in which digits or capitals keep turning up. */
export function looksRandom(value: string): boolean {
  if (/\s/.test(value)) return false
  if (/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value)) return true
  const runs = value.match(/[A-Za-z\d]{10,}/g) ?? []
  return value.length >= 16 && runs.some(run => /\d[A-Za-z]+\d|[A-Za-z]\d{4}|(?:[a-z]{1,2}[A-Z]{1,2}){5}/.test(run))
}
