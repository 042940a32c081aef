import { type Act, isFailure } from '../calls/types.ts'
import { pushBounded } from '../text.ts'
import { type Pages, readsAgain } from './pages.ts'
import { CALM, type Reading } from '../manas/reading.ts'

const MAX_SEEN = 96
const WINDOW = 10
const STALE_TO_WARN = 6
/** Searches that find nothing may be a checklist, so by themselves it takes more of them. */
const EMPTY_TO_WARN = 8
const NEWS_TO_CLEAR = 3
const LISTINGS_TO_WARN = 20

/** `failure` is a new one; a known one is `stale`. */
type Yield = 'news' | 'failure' | 'empty' | 'stale'

/** Going round without any one call repeating often: long cycles, fruitless searches, endless paging or listing. */
export interface Circling {
  /** The identities of recent acts. */
  seen: number[]
  pages: Pages
  window: Yield[]
  listings: number
  /** The act at which the circling began to show; empty while it does not. */
  example: string
}

export const createCircling = (): Circling => ({ seen: [], pages: [], window: [], listings: 0, example: '' })

const tally = (window: Yield[], kind: Yield): number => window.filter(each => each === kind).length

function isCircling({ window, listings }: Circling): boolean {
  if (listings >= LISTINGS_TO_WARN) return true
  const wasted = tally(window, 'stale') + tally(window, 'failure') / 2
  const hasMovedOn = window.slice(-NEWS_TO_CLEAR).every(each => each === 'news')
  return tally(window, 'empty') + wasted >= (wasted > 0 ? STALE_TO_WARN : EMPTY_TO_WARN) && !hasMovedOn
}

function yieldOf(act: Act, isStale: boolean): Yield {
  if (act.outcome === 'empty') return 'empty'
  if (isStale) return 'stale'
  return isFailure(act.outcome) ? 'failure' : 'news'
}

export function trackCircling(circling: Circling, act: Act, identity: number, inRut: boolean): void {
  const { seen, window } = circling
  const wasSeen = seen.includes(identity)
  if (!wasSeen) pushBounded(seen, identity, MAX_SEEN)
  // A command that works again after a change has told the agent something.
  const confirms = act.outcome === 'ok' && ['check', 'run', 'other'].includes(act.kind) && !inRut
  const isStale = readsAgain(circling.pages, act) || (wasSeen && !confirms)
  pushBounded(window, yieldOf(act, isStale), WINDOW)
  if (confirms && act.kind === 'check') circling.window = []
  circling.listings = act.kind === 'search' && act.lists ? circling.listings + 1 : 0
  circling.example = isCircling(circling) ? circling.example || act.label : ''
}

export function readCircling({ example, listings, window }: Circling): Reading {
  if (!example) return CALM
  if (listings >= LISTINGS_TO_WARN) {
    return {
      level: 0.55,
      evidence: `${LISTINGS_TO_WARN}+ listings in a row, such as \`${example}\`, and no file opened`,
    }
  }
  const what = tally(window, 'empty') >= STALE_TO_WARN ? 'found nothing' : 'brought nothing new'
  return { level: 0.55, evidence: `most of the last ${WINDOW} calls ${what}, such as \`${example}\`` }
}
