// What a card shows when the user may have dropped its habit.
import { Problem } from '@dsh-mind/shared/client/components'
import { ConfirmButton } from '@dsh-mind/shared/client/confirm-button'
import { useWords } from '@dsh-mind/shared/client/shell'
import type { ReactNode } from 'react'
import type { Row } from '../core/overview.ts'
import { useAction, useQuery } from './api.ts'
import type { Word } from './words.ts'

function Leftovers({ id }: { id: string }): ReactNode {
  const t = useWords<Word>()
  const action = useAction()
  const { data = [] } = useQuery('leftovers', { id }, 0)
  if (data.length === 0) return null
  return (
    <>
      <p className="dm-small dm-muted">{t('leftovers')}</p>
      <ul className="dm-list dm-stack dm-small">
        {data.map(({ kind, key, text }) => (
          <li key={key} className="dm-row">
            <span className="dh-tag">{t(kind)}</span>
            <span className="dm-grow dm-text">{text}</span>
            <ConfirmButton
              label={t('forget')}
              sureLabel={t('forgetForGood')}
              onConfirm={() => void action.run('forgetLeftover', { id, key })}
            />
          </li>
        ))}
      </ul>
      <Problem text={action.problem} />
    </>
  )
}

export function Retirement({ row }: { row: Row }): ReactNode {
  const t = useWords<Word>()
  return (
    <>
      <p className="dm-small dh-replaces">{t('retireProposed')}</p>
      <blockquote className="dm-small dm-text dh-quote">{row.retireEvidence}</blockquote>
      <Leftovers id={row.id} />
    </>
  )
}
