import { Button, IconSearchOutline16, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, Loaded, LongList, Page, Problem, Section } from '@dsh-mind/shared/client/components'
import { useWords } from '@dsh-mind/shared/client/shell'
import { type FormEvent, type ReactNode, type RefObject, useEffect, useRef, useState } from 'react'
import type { Overview, Row } from '../core/overview.ts'
import type { Status } from '../core/types.ts'
import { useAction, useQuery } from './api.ts'
import { Card } from './card.tsx'
import type { Word } from './words.ts'

/** Fewer habits are quicker to read than to search. */
const SEARCH_FROM = 8

function AddRule(): ReactNode {
  const t = useWords<Word>()
  const action = useAction()
  const [text, setText] = useState('')
  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (await action.run('add', { habit: text })) setText('')
  }
  return (
    <>
      <form className="dm-row" onSubmit={event => void submit(event)}>
        <input
          className="dm-field dm-grow"
          aria-label={t('addLabel')}
          placeholder={t('addLabel')}
          value={text}
          onChange={event => setText(event.target.value)}
        />
        <Button type="submit" variant="outline" disabled={!text.trim()}>
          {t('add')}
        </Button>
      </form>
      <Problem text={action.problem} />
    </>
  )
}

function Discarded({ rows }: { rows: Row[] }): ReactNode {
  const t = useWords<Word>()
  const action = useAction()
  if (rows.length === 0) return null
  return (
    <>
      {rows.some(row => row.isStaleExport) && <Problem text={t('staleExport')} />}
      <details>
        <summary className="dm-muted">{t('discarded', { n: rows.length })}</summary>
        <div className="dm-stack dm-section">
          <Problem text={action.problem} />
          <LongList items={rows}>
            {({ id, habit }) => (
              <li key={id} className="dm-row">
                <span className="dm-grow dm-text dm-muted">{habit}</span>
                <Button size="sm" variant="outline" onClick={() => void action.run('addAgain', { id })}>
                  {t('addAgain')}
                </Button>
              </li>
            )}
          </LongList>
        </div>
      </details>
    </>
  )
}

function JudgeStatus({ overview: { signals, judge } }: { overview: Overview }): ReactNode {
  const t = useWords<Word>()
  const { last } = judge
  return (
    <div className="dm-small dm-muted dm-text">
      <p>
        {t('status', {
          signals: signals.waiting,
          calls: judge.callsToday,
          cap: judge.maxCallsPerDay,
          tokens: judge.tokens,
        })}
      </p>
      {last && (
        <p>
          {t(last.problem ? 'lastFailed' : 'lastCall', {
            time: new Date(last.at).toLocaleString(),
            model: last.route.model,
            problem: last.problem ?? '',
          })}
        </p>
      )}
    </div>
  )
}

/** A gate removes the button that had the focus. This gives it to the habit's card, wherever that went. */
function useKeptFocus(): { root: RefObject<HTMLDivElement>; keep(this: void, id: string): void } {
  const root = useRef<HTMLDivElement>(null)
  const [kept, setKept] = useState<{ id: string }>()
  useEffect(() => {
    if (!kept || document.activeElement !== document.body) return
    const card = root.current?.querySelector<HTMLElement>(`[data-habit="${CSS.escape(kept.id)}"]`)
    ;(card ?? root.current)?.focus({ preventScroll: true })
  })
  return { root, keep: id => setKept({ id }) }
}

function Habits({ overview }: { overview: Overview & { notices: string[] } }): ReactNode {
  const t = useWords<Word>()
  const [search, setSearch] = useState('')
  const { root, keep } = useKeptFocus()
  const sought = search.trim().toLowerCase()
  const rows = overview.rows.filter(row =>
    `${row.shortId} ${row.habit} ${row.project ?? ''}`.toLowerCase().includes(sought),
  )
  const having = (...statuses: Status[]): Row[] => rows.filter(row => statuses.includes(row.status))

  function section(title: Word, listed: Row[], empty?: string): ReactNode {
    if (listed.length === 0 && !empty) return null
    return (
      <Section title={t(title, { n: listed.length })}>
        {listed.length === 0 ? (
          <Empty>{sought ? t('noMatch') : empty}</Empty>
        ) : (
          <LongList items={listed}>
            {row => <Card key={row.id} row={row} overview={overview} onLeave={keep} />}
          </LongList>
        )}
      </Section>
    )
  }

  return (
    <div className="dm-stack dh-habits" ref={root} tabIndex={-1}>
      {overview.notices.map(text => (
        <Problem key={text} text={text} />
      ))}
      {overview.rows.length >= SEARCH_FROM && (
        <Input
          icon={<IconSearchOutline16 />}
          aria-label={t('search')}
          placeholder={t('search')}
          value={search}
          onChange={event => setSearch(event.target.value)}
        />
      )}
      {section('queue', having('pending', 'confirmed'), t('queueEmpty', { n: overview.signals.threshold }))}
      {section('inForce', having('active'), t('inForceEmpty'))}
      {section('paused', having('paused'))}
      <AddRule />
      <Discarded rows={having('discarded')} />
      <JudgeStatus overview={overview} />
    </div>
  )
}

export function HabitsPage(): ReactNode {
  const t = useWords<Word>()
  const query = useQuery('overview', {})
  return (
    <Page title={t('title')} intro={t('intro')}>
      <Loaded query={query}>{overview => <Habits overview={overview} />}</Loaded>
    </Page>
  )
}
