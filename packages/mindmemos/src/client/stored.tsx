// What is in the local file, the latest first.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, Loaded } from '@dsh-mind/shared/client/components'
import { type ReactNode, useState } from 'react'
import { Reported } from './erase.tsx'
import { useQuery, useSpeaker, useText } from './hooks.ts'
import { MemoryCard } from './memory-card.tsx'

function StoredPage(): ReactNode {
  const t = useText()
  const speaker = useSpeaker()
  const [{ page, date }, setView] = useState({ page: 1, date: '' })
  const turn = (to: number, label: 'newer' | 'older'): ReactNode => (
    <Button size="sm" variant="outline" onClick={() => setView({ page: to, date })}>
      {t(label)}
    </Button>
  )
  return (
    <Reported>
      <label className="dm-row dm-small">
        {t('day')}
        <input
          className="dm-field"
          type="date"
          value={date}
          onChange={event => setView({ page: 1, date: event.target.value })}
        />
      </label>
      <Loaded query={useQuery('list', { page, date }, 0)}>
        {({ entries, hasMore }) => (
          <>
            {entries.length === 0 && <Empty>{t('nothingStored')}</Empty>}
            <ul className="dm-list dm-stack">
              {entries.map(({ id, time, role, project, text }) => (
                <MemoryCard
                  key={id}
                  id={id}
                  text={text}
                  caption={[time, speaker(role), project, id].filter(Boolean).join(' · ')}
                />
              ))}
            </ul>
            <div className="dm-row">
              {page > 1 && turn(page - 1, 'newer')}
              {hasMore && turn(page + 1, 'older')}
            </div>
          </>
        )}
      </Loaded>
    </Reported>
  )
}

export function Stored(): ReactNode {
  const t = useText()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <div className="dm-row dm-memory-row">
        <span className="dm-grow dm-muted dm-small">{t('exportHint')}</span>
        <Button size="sm" variant="outline" onClick={() => setOpen(!isOpen)}>
          {t(isOpen ? 'hide' : 'browse')}
        </Button>
      </div>
      {isOpen && <StoredPage />}
    </>
  )
}
