import { LongList } from '@dsh-mind/shared/client/components'
import type { ReactNode } from 'react'
import type { Hit } from '../core/types.ts'
import { useCaption, useText } from './hooks.ts'
import { MemoryCard } from './memory-card.tsx'

export function HitList({ hits }: { hits: Hit[] }): ReactNode {
  const t = useText()
  const caption = useCaption()
  return (
    <LongList items={hits}>
      {hit => (
        <MemoryCard
          key={hit.id}
          id={hit.id}
          text={hit.memory || t('onServer')}
          caption={[
            caption(hit.date ?? t('undated'), {
              ...hit,
              session: hit.sessionId,
              role: hit.kind === 'agentNote' ? 'agent note' : hit.role,
            }),
            hit.why,
          ]
            .filter(Boolean)
            .join('\n')}
        />
      )}
    </LongList>
  )
}
