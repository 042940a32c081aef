import { hooksFor } from '@dsh-mind/shared/client/calls'
import { useWords } from '@dsh-mind/shared/client/shell'
import type { Api } from '../host/web.ts'
import type { Word } from './words.ts'

export const { useQuery, useAction } = hooksFor<Api>()

export const useText = useWords<Word>

const ROLES = ['user', 'assistant', 'tool', 'note', 'agent note', 'record'] as const

/** Names a role in the reader's language. One that came through the service stays as it is. */
export function useSpeaker(): (role: string) => string {
  const t = useText()
  return given => {
    const role = ROLES.find(each => each === given)
    return role ? t(`role.${role}`) : given
  }
}

export const shortSession = (id: string): string => id.replace(/^session-/, '').slice(0, 8)

/** The line under a memory: when, who, where, and its id. */
export function useCaption(): (
  time: string,
  of: { id: string; role?: string; project?: string; session?: string },
) => string {
  const t = useText()
  const speaker = useSpeaker()
  return (time, { id, role, project, session }) => {
    const inSession = session && session !== 'manual' && t('inSession', { id: shortSession(session) })
    return [time, role && speaker(role), project, inSession, id].filter(Boolean).join(' · ')
  }
}
