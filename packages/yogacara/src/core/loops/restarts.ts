// Notices a service that is restarted again and again. Such commands mostly succeed, so no failure shows it.
import type { Act } from '../calls/types.ts'
import { finding, type Judgement } from '../manas/causes.ts'

const STARTS_TO_WARN = 4
/** Starts further apart than this many acts belong to different pieces of work. */
const MAX_GAP = 8

export interface Restarts {
  /** Starts since the last edit, with the first one's label. */
  count: number
  call: string
  actsSince: number
  /** Whether anything failed since the first start. Without that, the agent may be starting several services. */
  sawFailure: boolean
}

export const createRestarts = (): Restarts => ({ count: 0, call: '', actsSince: 0, sawFailure: false })

export function judgeRestart(state: Restarts, act: Act): Judgement {
  if (act.edits.some(({ role }) => role !== 'scratch') || ++state.actsSince > MAX_GAP) {
    Object.assign(state, createRestarts())
    return 'over'
  }
  if (state.count > 0 && act.error) state.sawFailure = true
  if (act.goal !== 'starting the service') return undefined
  Object.assign(state, { count: state.count + 1, call: state.call || act.label, actsSince: 0 })
  const isStuck = state.count >= STARTS_TO_WARN && state.sawFailure
  return isStuck ? finding(0.55, 'restarts', { call: state.call, times: state.count }) : undefined
}
