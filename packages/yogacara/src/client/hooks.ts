import { hooksFor } from '@dsh-mind/shared/client/calls'
import { useWords } from '@dsh-mind/shared/client/shell'
import { render } from '@dsh-mind/shared/messages/phrase'
import type { Bias, Reading } from '../core/manas/types.ts'
import { BIAS_NAMES, type Names } from '../core/names.ts'
import type { Calls } from '../host/web.ts'
import { titleOf } from '../messages/warnings.ts'
import type { Word } from './words.ts'

export const { useQuery, useAction } = hooksFor<Calls>()

export const useText = useWords<Word>

/** Picks the Chinese or the English name, by the page's language. */
export function useName(): (names: Omit<Names, 'sanskrit'>) => string {
  const isChinese = useText()('language') === 'zh'
  return ({ chinese, english }) => (isChinese ? chinese : english)
}

/** A bias in plain words, and by its classical name. */
export function useBiasName(): (bias: Bias, cause?: Reading['cause']) => { title: string; classical: string } {
  const language = useText()('language') === 'zh' ? 'zh' : 'en'
  return (bias, cause) => {
    const { chinese, english } = BIAS_NAMES[bias]
    return {
      title: render(titleOf(bias, cause), language),
      classical: language === 'zh' ? chinese : `${chinese} ${english}`,
    }
  }
}
