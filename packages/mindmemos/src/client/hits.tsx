import { LongList, Problem } from '@dsh-mind/shared/client/components'
import type { ReactNode } from 'react'
import type { Hit } from '../core/types.ts'
import { ConfirmButton } from './confirm-button.tsx'
import { useAction, useText } from './hooks.ts'

interface CardProps {
  id: string
  text: string
  caption: string
  onForgotten?: (id: string) => void
}

/** A memory or a parked turn, with the way to forget it. */
export function MemoryCard({ id, text, caption, onForgotten }: CardProps): ReactNode {
  const t = useText()
  const action = useAction()
  const forget = (): void => void action.run('forget', { id }).then(done => done && onForgotten?.(id))
  return (
    <li className="dm-card">
      <div className="dm-row dm-memory-row">
        <div className="dm-grow">
          <p className="dm-text">{text}</p>
          <p className="dm-muted dm-small dm-text">{caption}</p>
        </div>
        <ConfirmButton label={t('forget')} sureLabel={t('forgetSure')} onConfirm={forget} />
      </div>
      <Problem text={action.problem} />
    </li>
  )
}

export function HitList({ hits, onForgotten }: { hits: Hit[] } & Pick<CardProps, 'onForgotten'>): ReactNode {
  const t = useText()
  const speaker = (role?: string): string | undefined =>
    role === 'user' || role === 'assistant' || role === 'tool' ? t(`role.${role}`) : role
  return (
    <LongList items={hits}>
      {({ id, memory, date = t('undated'), role }) => (
        <MemoryCard
          key={id}
          id={id}
          text={memory || t('onServer')}
          caption={[date, speaker(role), id].filter(Boolean).join(' · ')}
          onForgotten={onForgotten}
        />
      )}
    </LongList>
  )
}
