// What a search asked for and what it found, as hashes, to tell a reworded search from a new one.
import { operandsOf } from '@dsh-mind/shared/shell/words'
import type { KindedCommand } from './command-kind.ts'
import { hashOf, isBlank } from './fingerprints.ts'
import type { ActDetail } from './types.ts'

const MAX_TERMS = 12
const MAX_HITS = 24
const WORD = /[A-Z]?[a-z]{3,}|[A-Z]{3,}|\p{sc=Han}{2}|[^\P{L}a-zA-Z]{3,}/gu
const ADDRESS = /https?:\/\/[^\s)\]"'#?]+/g
const NOT_A_HIT = /^(?:Found \d|No (?:matches|files|results)|\[stderr\]|--$)/

const hashes = (texts: string[], limit: number): number[] => [...new Set(texts)].slice(0, limit).map(hashOf)

export function searchDetail(query: string, output: string, lists: boolean, isWeb = false): ActDetail {
  const words = query.slice(0, 400).replace(/\\\w/g, ' ').match(WORD) ?? []
  const text = isBlank(output) ? '' : output.slice(0, isWeb ? 12_000 : 3000)
  const lines = (): string[] =>
    text
      .split('\n')
      .map(line => line.trim())
      .filter(line => line && !NOT_A_HIT.test(line))
  const terms = hashes(
    words.map(word => word.toLowerCase()),
    MAX_TERMS,
  )
  return { kind: 'search', lists, isWeb, terms, hits: hashes((isWeb && text.match(ADDRESS)) || lines(), MAX_HITS) }
}

/** The pattern of a search, or the names that a listing looks for. */
export function queryOf(command: KindedCommand): string {
  const { program, args, kind } = command
  const after = (option: RegExp): string[] => args.filter((_, index) => option.test(args[index - 1] ?? ''))
  const named = after(/^-(?:e|-regexp|i?name|pattern|filter)$/i)
  if (named.length > 0 || kind === 'list') return named.join(' ')
  const values = after(/^-(?:[ABCgtm]|-glob|-type|-include|path)$/i)
  return operandsOf(command).filter(word => !values.includes(word))[program === 'git' ? 1 : 0] ?? ''
}
