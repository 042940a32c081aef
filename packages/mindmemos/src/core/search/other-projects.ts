// Lets another project's conclusions in, on stronger evidence than this project's need.
import { termsHeld } from './floor.ts'
import { isStanding, isUserStatement } from './questions.ts'
import type { Reading } from './reading.ts'
import { type Found, type Search, searchIndex } from './search.ts'
import { indexTerms, specificIn } from './terms.ts'
import { partitionOf } from './slots.ts'
import { newestFirst, type PassageIndex } from './types.ts'

/** The share of the query's specific words that another project's hit must hold, and the least number of them. */
const NEEDED_SHARE = 0.75
const NEEDED_WORDS = 2
/** For a question about the user, the user's own statement needs only this share, or this similarity. */
const PERSONAL_SHARE = 0.5
const PERSONAL_SIMILARITY = 0.55
/** The projects that hold the most of the query's words are searched. */
const MAX_PROJECTS = 4

export interface OtherProject {
  index: PassageIndex
  name?: string
}

export type FoundIn = Found & { from?: OtherProject }

/** The share of the query's specific words that a match holds. */
export const coverageOf = (match: Found, { terms }: Reading): number =>
  specificIn(termsHeld(match)).length / specificIn(terms).length

const bestCoverage = (found: Found[], reading: Reading): number =>
  Math.max(0, ...found.map(match => coverageOf(match, reading)))

function isStrong(match: Found, reading: Reading): boolean {
  const coverage = coverageOf(match, reading)
  if (reading.aboutUser && isUserStatement(match.passage))
    return coverage > PERSONAL_SHARE || (match.likeness?.similarity ?? 0) >= PERSONAL_SIMILARITY
  // New work is done this project's way, so only what the user laid down elsewhere bears on it.
  if (!reading.isQuestion && !isStanding(match.passage)) return false
  const words = new Set(specificIn(termsHeld(match)).map(({ word }) => word)).size
  // A note was saved on purpose, and a search or a question about the past says that the answer is somewhere.
  return (
    coverage >= NEEDED_SHARE &&
    (words >= NEEDED_WORDS || match.passage.isNote || reading.aboutPast || reading.onRequest)
  )
}

function searchOther({ index, name = '' }: OtherProject, search: Search, toBeat: number): Found[] {
  const { reading } = search
  const nameTerms = indexTerms(name)
  const rest = reading.terms.filter(({ term }) => !nameTerms.includes(term))
  const isNamed = nameTerms.length > 0 && reading.text.toLowerCase().includes(name.toLowerCase()) && reading.isQuestion
  if (isNamed && rest.length < reading.terms.length && !reading.aboutHere && specificIn(rest).length > 0) {
    const narrowed = { ...reading, terms: rest }
    return searchIndex(index, { ...search, reading: narrowed }).filter(
      match => coverageOf(match, narrowed) >= PERSONAL_SHARE,
    )
  }
  const found = searchIndex(index, search)
  if (reading.literal) return found
  // What the user is like can change in any project. For the rest, this project's own answer is the one that holds.
  const isBetter = (match: Found): boolean => reading.aboutUser || coverageOf(match, reading) > toBeat
  const last = found.findLastIndex(match => !match.revises && isStrong(match, reading) && isBetter(match))
  return found.slice(0, last + 1).filter(match => match.revises || isStrong(match, reading))
}

/** The hits of the other projects, the best project's first. */
export function searchOthers(projects: OtherProject[], search: Search, home: Found[]): FoundIn[] {
  const { reading, alike } = search
  if (reading.aboutHere && !reading.literal) return []
  const toBeat = bestCoverage(home, reading)
  const closest = partitionOf(alike?.keys().next().value ?? 0)
  const wordsIn = ({ index }: OtherProject): number =>
    specificIn(reading.terms).filter(({ term }) => index.slotsWith(term).length > 0).length +
    Number(index.partitions.includes(closest))
  return projects
    .map(from => ({ from, words: wordsIn(from) }))
    .filter(({ words }) => words > 0)
    .sort((a, b) => b.words - a.words)
    .slice(0, MAX_PROJECTS)
    .map(({ from }) => searchOther(from, search, toBeat).map(match => ({ ...match, from })))
    .sort((a, b) => bestCoverage(b, reading) - bestCoverage(a, reading))
    .flat()
}

/** This project comes first, unless another has the better answer, or the user's newer word on themselves. */
export function mergeProjects(home: Found[], others: FoundIn[], reading: Reading): FoundIn[] {
  const [own, other] = [home[0], others[0]]
  if (!own || !other) return [...home, ...others]
  const lead = bestCoverage(others, reading) - bestCoverage(home, reading)
  const isNewer = reading.aboutUser && newestFirst(other.passage, own.passage) < 0
  return lead > 0 || (lead === 0 && isNewer)
    ? [...others.slice(0, 2), ...home, ...others.slice(2)]
    : [...home, ...others]
}
