import { LongList } from '@dsh-mind/shared/client/components'
import type { ReactNode } from 'react'
import type { Hit } from '../core/types.ts'
import { useSpeaker, useText } from './hooks.ts'
import { MemoryCard } from './memory-card.tsx'

export function HitList({ hits }: { hits: Hit[] }): ReactNode {
  const t = useText()
  const speaker = useSpeaker()
  return (
    <LongList items={hits}>
      {({ id, memory, date = t('undated'), role, project }) => (
        <MemoryCard
          key={id}
          id={id}
          text={memory || t('onServer')}
          caption={[date, role && speaker(role), project, id].filter(Boolean).join(' · ')}
        />
      )}
    </LongList>
  )
}
