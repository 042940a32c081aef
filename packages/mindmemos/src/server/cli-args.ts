// Every option goes before `--` and as `--flag=value`: the one form that all versions of the CLI read safely.
import type { Scope, TurnLabels } from '../core/types.ts'

const METADATA = JSON.stringify({ source: 'deepseek-harness-plugin' })

export interface SearchRequest extends Scope {
  query: string
  topK: number
  appId: string
  sessionLabel?: string
}

function flags(values: Record<string, string | number | undefined>): string[] {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}=${value}`]))
}

export function searchArgs({ query, topK, userId, appId, projectId, sessionLabel }: SearchRequest): string[] {
  // The id flags only label a search. On older servers that goes for the user's too, and a filter works on all.
  const filter = userId || projectId ? JSON.stringify({ user_id: userId, agent_id: projectId }) : undefined
  const ids = { 'user-id': userId, 'app-id': appId, 'agent-id': projectId, 'session-id': sessionLabel }
  return ['memory', 'search', '--json', ...flags({ 'top-k': topK, ...ids, filter }), '--', query]
}

export function addArgs(
  { userId, appId, projectId, perProject, sessionLabel }: TurnLabels,
  mode: 'async' | 'sync',
): string[] {
  const ids = {
    'user-id': userId,
    'app-id': appId,
    'agent-id': perProject ? projectId : undefined,
    'session-id': sessionLabel,
  }
  const wait = mode === 'async' ? ['--async'] : []
  return [
    'memory',
    'add',
    '--messages-json-file',
    '-',
    '--json',
    ...wait,
    ...flags({ ...ids, 'metadata-json': METADATA }),
  ]
}

export const deleteArgs = (id: string): string[] => ['memory', 'delete', '--yes', '--', id]
