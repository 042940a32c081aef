// Notices one question that is searched for in many wordings, in files or on the web.
import { type Act, isFailure } from '../calls/types.ts'
import { finding, type Judgement } from '../manas/causes.ts'

/** What each rewording adds. `WARNING_WEIGHT` is worth a warning. */
const WEIGHTS = {
  /** It found nothing, or hardly anything that was not found before. */
  fruitless: 1,
  /** The same words, spelled in another way or tried in another place. */
  sameWords: 0.5,
  /** The web always has more pages, so new ones count too. */
  newPages: 0.6,
}
const WARNING_WEIGHT = 4
/** A search is fruitless when at most this share of its hits is new. */
const NEW_SHARE = 1 / 3
/** It rewords the question when this share of its words was asked before. */
const SHARED_TERMS = 0.5
const MAX_GAP = 4
const MAX_TERMS = 32
const MAX_HITS = 64

/** The question that is being searched for. */
export interface Search {
  call: string
  isWeb: boolean
  terms: number[]
  hits: number[]
  /** A hash of the last search's words. */
  last: number
  rewordings: number
  weight: number
  actsSince: number
}

export const createSearch = (): Search => ({
  call: '',
  isWeb: false,
  terms: [],
  hits: [],
  last: 0,
  rewordings: 0,
  weight: 0,
  actsSince: 0,
})

const knownIn = (known: number[], items: number[]): number => items.filter(item => known.includes(item)).length

const joined = (known: number[], items: number[], limit: number): number[] =>
  [...new Set([...known, ...items])].slice(-limit)

export function judgeSearch(search: Search, act: Act): Judgement {
  if (act.kind !== 'search' || act.terms.length === 0) {
    if (act.edits.length === 0 && ++search.actsSince <= MAX_GAP) return undefined
    Object.assign(search, createSearch())
    return 'over'
  }
  const { terms, isWeb } = act
  const hits = isFailure(act.outcome) ? [] : act.hits
  const last = terms.reduce((hash, term) => hash ^ term)
  const shared = knownIn(search.terms, terms)
  const isReworded =
    isWeb === search.isWeb &&
    shared >= Math.max(isWeb ? 2 : 1, SHARED_TERMS * Math.min(terms.length, search.terms.length))
  const isFruitless = hits.length - knownIn(search.hits, hits) <= NEW_SHARE * hits.length
  // A long hunt on the web has a stray question now and then.
  if (!isReworded && search.isWeb && search.rewordings > 1 && ++search.actsSince <= MAX_GAP) return undefined
  if (!isReworded || !(isFruitless || isWeb)) {
    Object.assign(search, createSearch(), { call: act.label, isWeb, terms, hits, last })
    return 'over'
  }
  Object.assign(search, {
    terms: joined(search.terms, terms, MAX_TERMS),
    hits: joined(search.hits, hits, MAX_HITS),
    rewordings: search.rewordings + 1,
    weight: search.weight + WEIGHTS[last === search.last ? 'sameWords' : isFruitless ? 'fruitless' : 'newPages'],
    last,
    actsSince: 0,
  })
  if (search.weight < WARNING_WEIGHT) return undefined
  return finding(0.56, isWeb ? 'reworded-web-search' : 'reworded-search', {
    call: search.call,
    times: search.rewordings,
  })
}
