import { readSessionHeader } from '../events/message.ts'
import type { SessionInfo } from '../events/types.ts'
import type { HostSession } from './types.ts'

const known = new WeakMap<HostSession, SessionInfo>()

export function sessionInfo(session: HostSession): SessionInfo {
  let info = known.get(session)
  if (!info) known.set(session, (info = readSessionHeader(session.header, session.id)))
  return info
}
