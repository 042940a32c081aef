import { fields, number, string, textOf } from './fields.ts'
import type { Message, SessionInfo } from './types.ts'

export function readSessionHeader(header: unknown, id?: string): SessionInfo {
  const { cwd, origin, parentSession, isSeeded, version, id: headerId } = fields(header)
  return {
    id: id ?? string(headerId) ?? '',
    cwd: string(cwd),
    isSubagent: origin === 'subagent',
    isFork: origin !== 'subagent' && (isSeeded === true || parentSession !== undefined),
    parentId: string(parentSession),
    logVersion: number(version) ?? 0,
  }
}

/** Reads a user-role message. Most of them are not the human's. */
export function readMessage(raw: unknown, session: SessionInfo): Message {
  const { id, content, source } = fields(raw)
  const message = { id: string(id) ?? '', text: textOf(content) }
  const kind = string(fields(source).kind) ?? ''
  if (kind === 'user') return { ...message, author: session.isSubagent ? 'delegator' : 'human' }
  if (kind === 'agent-message' && session.isSubagent && fields(source).senderSessionId === session.parentId) {
    return { ...message, author: 'delegator' }
  }
  if (kind.startsWith('subagent') || kind === 'agent-message') return { ...message, author: 'subagent' }
  const plugin = kind === 'plugin' ? string(fields(source).plugin) : kind.replace(/^plugin:/, '')
  return { ...message, author: 'plugin', plugin }
}
