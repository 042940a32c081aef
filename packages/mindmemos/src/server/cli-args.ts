// Every option goes before `--` and as `--flag=value`: the one form that all versions of the CLI read safely.
import type { TurnLabels } from '../core/types.ts'
import type { Options } from '../config.ts'

const METADATA = JSON.stringify({ source: 'deepseek-harness-plugin' })

export interface SearchRequest {
  query: string
  topK: number
  /** Absent to search every project. */
  projectIds?: string[]
  sessionId?: string
}

function flags(values: Record<string, string | number | undefined>): string[] {
  return Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}=${value}`]))
}

export function searchArgs({ query, topK, projectIds, sessionId }: SearchRequest, options: Options): string[] {
  const { userId, appId, sessionId: sessionLabel = sessionId } = options
  const projectId = projectIds?.[0]
  const anyProjectId = projectIds && projectIds.length > 1 ? { in: projectIds } : projectId
  // The id flags only label a search. On older servers that goes for the user's too, and a filter works on all.
  const filter = userId || projectId ? JSON.stringify({ user_id: userId, agent_id: anyProjectId }) : undefined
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

export const updateArgs = (id: string, text: string): string[] => ['memory', 'update', `--content=${text}`, '--', id]

export const deleteArgs = (id: string): string[] => ['memory', 'delete', '--yes', '--', id]
