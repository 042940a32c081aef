import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, LongList, Problem } from '@dsh-mind/shared/client/components'
import type { ReactNode } from 'react'
import type { ParkedTurn, QueueCounts } from '../core/types.ts'
import { ConfirmButton } from './confirm-button.tsx'
import { MemoryCard } from './hits.tsx'
import { useAction, useText } from './hooks.ts'

export function Queue({ counts, parked }: { counts: QueueCounts; parked: ParkedTurn[] }): ReactNode {
  const t = useText()
  const action = useAction()
  const held = counts.kept + counts.overdue
  const pending = counts.waiting + counts.parked
  if (held + pending === 0) return <Empty>{t('queueEmpty')}</Empty>
  return (
    <>
      {pending > 0 && (
        <div className="dm-row dm-memory-row">
          <span className="dm-grow">{t('counts', { ...counts })}</span>
          <Button size="sm" variant="outline" onClick={() => void action.run('retry', {})}>
            {t('retryQueue')}
          </Button>
        </div>
      )}
      {parked.length > 0 && (
        <LongList items={parked}>
          {({ id, preview, error }) => (
            <MemoryCard key={id} id={id} text={preview} caption={`${t('parked')} · ${error}`} />
          )}
        </LongList>
      )}
      {held > 0 && (
        <div className="dm-row dm-memory-row">
          <span className="dm-grow">{t('held', { n: held })}</span>
          <ConfirmButton label={t('push')} sureLabel={t('pushSure')} onConfirm={() => void action.run('push', {})} />
        </div>
      )}
      <Problem text={action.problem} />
    </>
  )
}
