import { hooksFor } from '@dsh-mind/shared/client/calls'
import { useWords } from '@dsh-mind/shared/client/shell'
import type { Api } from '../host/web.ts'
import type { Word } from './words.ts'

export const { useQuery, useAction } = hooksFor<Api>()

export const useText = useWords<Word>

const ROLES = ['user', 'assistant', 'tool', 'note', 'agent note'] as const

/** Names a role in the reader's language. One that came through the service stays as it is. */
export function useSpeaker(): (role: string) => string {
  const t = useText()
  return given => {
    const role = ROLES.find(each => each === given)
    return role ? t(`role.${role}`) : given
  }
}
