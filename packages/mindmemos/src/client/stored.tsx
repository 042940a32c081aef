// What is in the local file, by project, session and day.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, Loaded } from '@dsh-mind/shared/client/components'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Narrowing } from '../app/listing.ts'
import { Reported } from './erase.tsx'
import { shortSession, useCaption, useQuery, useText } from './hooks.ts'
import { MemoryCard } from './memory-card.tsx'
import { ProjectChoice } from './project-choice.tsx'

function Filters({ narrowing, onChange }: { narrowing: Narrowing; onChange: (next: Narrowing) => void }): ReactNode {
  const t = useText()
  const { project, session = '', date = '' } = narrowing
  const { data: { sessions = [] } = {} } = useQuery('places', { project }, 0)
  return (
    <div className="dm-row">
      <ProjectChoice allowsAll value={project} onChange={next => onChange({ project: next, date })} />
      <select
        className="dm-field dm-memory-choice"
        aria-label={t('session')}
        value={session}
        onChange={event => onChange({ ...narrowing, session: event.target.value || undefined })}
      >
        <option value="">{t('allSessions')}</option>
        {sessions.map(({ id, opening }) => (
          <option key={id} value={id}>{`${shortSession(id)} · ${opening}`}</option>
        ))}
      </select>
      <input
        className="dm-field"
        type="date"
        aria-label={t('day')}
        value={date}
        onChange={event => onChange({ ...narrowing, date: event.target.value })}
      />
    </div>
  )
}

/** It reloads when `count` changes, since a poll would read a large file again and again. */
export function Stored({ count }: { count: number }): ReactNode {
  const t = useText()
  const caption = useCaption()
  const [{ page, ...narrowing }, setView] = useState<Narrowing & { page: number }>({ page: 1 })
  const top = useRef<HTMLDivElement>(null)
  /** The button may be gone from the next page, which is read from its top. */
  function show(to: number): void {
    setView({ ...narrowing, page: to })
    top.current?.focus()
  }
  const turnTo = (to: number, label: 'newer' | 'older'): ReactNode => (
    <Button size="sm" variant="outline" onClick={() => show(to)}>
      {t(label)}
    </Button>
  )
  const query = useQuery('list', { ...narrowing, page }, 0)
  useEffect(() => query.refresh(), [count])
  return (
    <Reported>
      <div ref={top} tabIndex={-1}>
        <Filters narrowing={narrowing} onChange={next => setView({ ...next, page: 1 })} />
      </div>
      <Loaded query={query}>
        {({ entries, hasMore }) => (
          <>
            {entries.length === 0 && <Empty>{t('nothingStored')}</Empty>}
            <ul className="dm-list dm-stack">
              {entries.map(entry => (
                <MemoryCard key={entry.id} id={entry.id} text={entry.text} caption={caption(entry.time, entry)} />
              ))}
            </ul>
            <div className="dm-row">
              {page > 1 && turnTo(page - 1, 'newer')}
              {hasMore && turnTo(page + 1, 'older')}
            </div>
          </>
        )}
      </Loaded>
      <p className="dm-muted dm-small">{t('exportHint')}</p>
    </Reported>
  )
}
