import { createHash } from 'node:crypto'

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16)

/** Names a project without giving its path away. */
export const projectIdOf = (project: string): string => `project-${digest(project)}`

/** Index tokens that no text can produce, since no term holds an underscore. */
export function tagsOf({ userId, projectId }: { userId?: string; projectId?: string }): string[] {
  return [...(userId ? [`u_${digest(userId)}`] : []), ...(projectId ? [`p_${digest(projectId)}`] : [])]
}
