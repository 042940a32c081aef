import { hooksFor } from '@dsh-mind/shared/client/calls'
import { useWords } from '@dsh-mind/shared/client/shell'
import type { Names } from '../core/names.ts'
import type { Calls } from '../host/web.ts'
import type { Word } from './words.ts'

export const { useQuery, useAction } = hooksFor<Calls>()

export const useText = useWords<Word>

/** Picks the Chinese or the English name, by the page's language. */
export function useName(): (names: Omit<Names, 'sanskrit'>) => string {
  const isChinese = useText()('language') === 'zh'
  return ({ chinese, english }) => (isChinese ? chinese : english)
}
