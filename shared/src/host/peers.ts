// How the plugins cooperate where two are loaded. They are published alone, so these services may only grow.
import type { SessionInfo } from '../events/types.ts'
import type { HostContext } from './types.ts'

const PAUSE_SERVICE = 'dshMindPause'
const RULES_SERVICE = 'dshMindRules'
const RECORD_SERVICES = { lesson: 'dshMindLessons', memory: 'dshMindMemories' } as const

const getters = new WeakMap<HostContext, HostContext['get']>()

/** Finding `get` on a context goes through cordis's proxies, which is too slow to do for every event. */
function serviceOf(ctx: HostContext, name: string): unknown {
  const get = getters.get(ctx) ?? ctx.get.bind(ctx)
  getters.set(ctx, get)
  return get(name)
}

/** All but `id` are known only for a session that is open. */
export type PauseSubject = Pick<SessionInfo, 'id'> & Partial<SessionInfo>

/** True while a session is paused, and up to the start of its next turn when the last one was paused at any moment. */
type PauseTest = (session: PauseSubject) => boolean

export const offerPause = (ctx: HostContext, isPaused: PauseTest): void => void ctx.provide(PAUSE_SERVICE, { isPaused })

/** A subagent is paused with its parent. A pause that cannot be read counts as one. */
export function isPaused(ctx: HostContext, session: PauseSubject): boolean {
  const service = serviceOf(ctx, PAUSE_SERVICE) as { isPaused: PauseTest } | undefined
  if (!service) return false
  const { isSubagent, parentId } = session
  try {
    return service.isPaused(session) || Boolean(isSubagent && parentId && service.isPaused({ id: parentId }))
  } catch {
    return true
  }
}

export type RecordKind = keyof typeof RECORD_SERVICES

/** A lesson or a memory. Its text is masked and short. */
export interface PeerRecord {
  id: string
  text: string
}

export interface RecordSource {
  /** Those that hold any of the words, in any letter case, best first. With no project, those of all projects. */
  find(words: string[], project: string | undefined, limit: number): PeerRecord[] | Promise<PeerRecord[]>
  /** Throws with the cause when it is still there. */
  forget(id: string): void | Promise<void>
}

export const offerRecords = (ctx: HostContext, kind: RecordKind, source: RecordSource): void =>
  void ctx.provide(RECORD_SERVICES[kind], source)

/** Undefined when the plugin that keeps them is not loaded. */
export const recordSource = (ctx: HostContext, kind: RecordKind): RecordSource | undefined =>
  ctx.get(RECORD_SERVICES[kind]) as RecordSource | undefined

/** True when a text says no more than a rule in force in the project, or than one that the user has since dropped. */
type RuleTest = (text: string, project: string) => boolean

export const offerRules = (ctx: HostContext, statesRule: RuleTest): void =>
  void ctx.provide(RULES_SERVICE, { statesRule })

/** Such a text is not sent unasked: the model would get the rule twice, or a dropped rule beside its successor. */
export function statesRule(ctx: HostContext, text: string, project: string): boolean {
  return (serviceOf(ctx, RULES_SERVICE) as { statesRule: RuleTest } | undefined)?.statesRule(text, project) ?? false
}
