// Notices a process that is stopped and started again and again. Such commands mostly succeed, so no failure shows it.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import type { Act } from '../calls/types.ts'
import { finding, type Judgement } from '../manas/causes.ts'

/** Rounds that earn a warning when something failed between them, and when nothing did. */
const ROUNDS_WITH_FAILURE = 4
const ROUNDS = 5
/** Rounds further apart than this many acts belong to different pieces of work. */
const MAX_GAP = 8

/** A line that kills its own child only tidies up after a trial. */
const STOPS = pattern(
  /(?:^|[;&|] ?|xargs |sudo )(?:p?kill(?! -0| (?:-\w+ )?"?(?:%|\$[!\w{]))|killall|taskkill|stop-process|fuser -k)\b|\b(?:systemctl|compose|docker|pm2|services?) (?:\S+ )?(?:restart|down)\b/i,
  ['lsof -ti:80 | xargs kill', 'pm2 restart api'],
  ['kill -0 41', 'grep kill app.log', 'app & kill $!'],
)

/** Everything here is since the last edit. */
export interface Restarts {
  starts: number
  stops: number
  /** The label of the first start or stop. */
  call: string
  actsSince: number
  sawFailure: boolean
}

export const createRestarts = (): Restarts => ({ starts: 0, stops: 0, call: '', actsSince: 0, sawFailure: false })

export function judgeRestart(state: Restarts, act: Act, line: string): Judgement {
  if (act.edits.some(({ role }) => role !== 'scratch') || ++state.actsSince > MAX_GAP) {
    Object.assign(state, createRestarts())
    return 'over'
  }
  if (state.call && act.error) state.sawFailure = true
  const starts = act.goal === 'starting the service'
  const stops = STOPS.test(line.slice(0, 2000))
  if (!starts && !stops) return undefined
  state.starts += Number(starts)
  state.stops += Number(stops)
  Object.assign(state, { call: state.call || act.label, actsSince: 0 })
  const times = Math.max(state.starts, state.stops)
  // Starts alone, with no failure, may be of several services.
  const isStuck = state.sawFailure ? times >= ROUNDS_WITH_FAILURE : state.stops >= ROUNDS
  return isStuck ? finding(0.55, 'restarts', { call: state.call, times }) : undefined
}
