// Notices long cycles, empty searches and endless paging or listing, in which no one call repeats often.
import { type Act, isFailure } from '../calls/types.ts'
import { pushBounded } from '../text.ts'
import { type Pages, rereadsPage } from './pages.ts'
import { type Finding, finding } from '../manas/causes.ts'

const MAX_SEEN = 96
const WINDOW = 10
const STALE_TO_WARN = 7
/** Searches that find nothing may be a checklist, so by themselves it takes more of them. */
const EMPTY_TO_WARN = 8
const NEWS_TO_CLEAR = 3
const LISTINGS_TO_WARN = 20

/** `failure` is a new one; a known one is `stale`. */
type Yield = 'news' | 'failure' | 'empty' | 'stale'

export interface Progress {
  /** The identities of recent acts. */
  seen: number[]
  pages: Pages
  window: Yield[]
  listings: number
  /** The act at which the stall began; empty while there is none. */
  example: string
}

export const createProgress = (): Progress => ({ seen: [], pages: [], window: [], listings: 0, example: '' })

const tally = (window: Yield[], kind: Yield): number => window.filter(each => each === kind).length

function isStalled({ window, listings }: Progress): boolean {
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

export function trackProgress(progress: Progress, act: Act, identity: number, isRepeat: boolean): void {
  const { seen, window } = progress
  const wasSeen = seen.includes(identity)
  if (!wasSeen) pushBounded(seen, identity, MAX_SEEN)
  // A command that works again after a change has told the agent something.
  const confirms = act.outcome === 'ok' && ['check', 'run', 'other'].includes(act.kind) && !isRepeat
  const isStale = rereadsPage(progress.pages, act) || (wasSeen && !confirms)
  pushBounded(window, yieldOf(act, isStale), WINDOW)
  if (confirms && act.kind === 'check') progress.window = []
  progress.listings = act.kind === 'search' && act.lists ? progress.listings + 1 : 0
  progress.example = isStalled(progress) ? progress.example || act.label : ''
}

export function readProgress({ example, listings, window }: Progress): Finding | undefined {
  if (!example) return undefined
  const kind = tally(window, 'empty') >= STALE_TO_WARN ? 'nothing-found' : 'nothing-new'
  return finding(0.55, listings >= LISTINGS_TO_WARN ? 'only-listings' : kind, { call: example })
}
