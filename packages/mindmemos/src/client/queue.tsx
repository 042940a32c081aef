import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, LongList, Problem } from '@dsh-mind/shared/client/components'
import { ConfirmButton } from '@dsh-mind/shared/client/confirm-button'
import type { ReactNode } from 'react'
import type { Status } from '../core/types.ts'
import { Reported } from './erase.tsx'
import { useAction, useText } from './hooks.ts'
import { MemoryCard } from './memory-card.tsx'

export function Queue({ store }: { store: NonNullable<Status['store']> }): ReactNode {
  const { queue: counts, parked, waiting } = store
  const t = useText()
  const action = useAction()
  const held = counts.kept + counts.overdue
  const pending = counts.waiting + counts.parked
  return (
    <Reported>
      {held + pending === 0 && <Empty>{t('queueEmpty')}</Empty>}
      {pending > 0 && (
        <div className="dm-row dm-memory-row">
          <span className="dm-grow">{t('counts', { ...counts })}</span>
          <Button size="sm" variant="outline" onClick={() => void action.run('retry', {})}>
            {t('retryQueue')}
          </Button>
        </div>
      )}
      {pending > 0 && (
        <LongList items={[...parked, ...waiting]}>
          {({ id, at, preview, error }) => (
            <MemoryCard
              key={id}
              id={id}
              text={preview}
              canEdit={false}
              caption={[t(error ? 'parked' : 'waiting'), new Date(at).toLocaleString(t('language')), error]
                .filter(Boolean)
                .join(' · ')}
            />
          )}
        </LongList>
      )}
      {held > 0 && (
        <div className="dm-row dm-memory-row">
          <span className="dm-grow">{t('held', { n: held })}</span>
          <ConfirmButton label={t('push')} sureLabel={t('pushSure')} onConfirm={() => void action.run('push', {})} />
        </div>
      )}
      {counts.elsewhere > 0 && <p className="dm-muted dm-small">{t('elsewhere', { n: counts.elsewhere })}</p>}
      <Problem text={action.problem} />
    </Reported>
  )
}
