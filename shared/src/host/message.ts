import { randomUUID } from 'node:crypto'
import type { SessionInfo } from '../events/types.ts'

export interface InjectedMessage {
  id: string
  role: 'user'
  content: [{ type: 'text'; text: string }]
  source: { kind: string; plugin?: string }
}

/** A message from a plugin. Each log format refuses the other's source, and any extra field there blocks a migration. */
export function pluginMessage(plugin: string, text: string, session: Pick<SessionInfo, 'logVersion'>): InjectedMessage {
  const source = session.logVersion >= 4 ? { kind: `plugin:${plugin}` } : { kind: 'plugin', plugin }
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text: text.toWellFormed() }], source }
}
