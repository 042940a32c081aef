// Tolerant readers for host data. Events arrive by the thousand and drift between hosts,
// so a field of the wrong type reads as absent where a schema would reject the whole event.

export type Fields = Record<string, unknown>

export const fields = (value: unknown): Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Fields) : {}

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

export const string = (value: unknown): string | undefined =>
  typeof value === 'string' ? value.toWellFormed() : undefined

export const number = (value: unknown): number | undefined => (Number.isFinite(value) ? (value as number) : undefined)

/** The text blocks of a message's content, as they are. */
export function textBlocks(content: unknown): string[] {
  if (typeof content === 'string') return [content]
  return list(content)
    .map(fields)
    .flatMap(block => (block.type === 'text' && typeof block.text === 'string' ? [block.text] : []))
}

export const textOf = (content: unknown): string => textBlocks(content).join('\n').toWellFormed()

/** An object, or its JSON text. */
export function parseFields(raw: unknown): Fields {
  if (typeof raw !== 'string') return fields(raw)
  try {
    return fields(JSON.parse(raw))
  } catch {
    return {}
  }
}
