import { createHash } from 'node:crypto'
import { projectOf } from '@dsh-mind/shared/storage/paths'
import type { Scope } from '../core/types.ts'

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16)

/** Names a folder's project without giving its path away. */
export const projectIdOf = (folder?: string): string => `project-${digest(projectOf(folder))}`

/** Index tokens that no text can produce, since no term holds an underscore. */
export function tagsOf({ userId, projectId }: Scope): string[] {
  return [...(userId ? [`u_${digest(userId)}`] : []), ...(projectId ? [`p_${digest(projectId)}`] : [])]
}
