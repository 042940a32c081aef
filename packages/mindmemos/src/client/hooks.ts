import { hooksFor } from '@dsh-mind/shared/client/calls'
import { useWords } from '@dsh-mind/shared/client/shell'
import type { Api } from '../host/web.ts'
import type { Word } from './words.ts'

export const { useQuery, useAction } = hooksFor<Api>()

export const useText = useWords<Word>
