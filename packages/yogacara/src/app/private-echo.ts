// The agent repeats private text without its tags, in a command or a reply. This hides it before a mind reads it.
import { anyOf } from '@dsh-mind/shared/rules/pattern'
import { PRIVATE_MARK, privateTexts } from '@dsh-mind/shared/secrets/private'

const MAX_PIECES = 200
const PIECE_CHARS = { min: 4, max: 500 }
/** A word with a digit or a mark inside, such as a host name, which the agent may use without the words around it. */
const CODE_WORD = /\w+(?:[.@/:-]\w+)+|\w*\d\w*/g
/** Their values are the host's own words, which private text may happen to equal. */
const FIXED_FIELDS = new Set(['kind', 'name', 'author', 'dialect', 'reason', 'rating', 'gate', 'outcome', 'nature'])

/** `known` and what this message marks as private, the longest first. */
export function withPrivatePieces(known: string[], message: string): string[] {
  const pieces = privateTexts(message)
    .flatMap(text => [text, ...text.split('\n')])
    .map(piece => piece.trim())
    .filter(({ length }) => length <= PIECE_CHARS.max)
    .flatMap(piece => [piece, ...(piece.match(CODE_WORD) ?? [])])
    .filter(({ length }) => length >= PIECE_CHARS.min)
  return [...new Set([...known, ...pieces])].slice(-MAX_PIECES).sort((a, b) => b.length - a.length)
}

export function withoutEchoes<Data>(data: Data, pieces: string[]): Data {
  if (pieces.length === 0) return data
  const echo = anyOf(pieces, 'gi')
  const hide = (key: string, value: unknown): unknown =>
    typeof value === 'string' && !FIXED_FIELDS.has(key) ? value.replace(echo, PRIVATE_MARK) : value
  return JSON.parse(JSON.stringify(data, hide)) as Data
}
