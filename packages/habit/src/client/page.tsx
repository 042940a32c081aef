import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, Loaded, LongList, Page, Problem, Section } from '@dsh-mind/shared/client/components'
import { SearchIcon } from '@dsh-mind/shared/client/icons'
import { useWords } from '@dsh-mind/shared/client/shell'
import { type FormEvent, type ReactNode, type RefObject, useEffect, useRef, useState } from 'react'
import type { Overview, Row } from '../core/overview.ts'
import type { Status } from '../core/types.ts'
import type { Typed } from '../host/web.ts'
import { useAction, useQuery } from './api.ts'
import { Card } from './card.tsx'
import { JudgeStatus } from './judge-status.tsx'
import type { Word } from './words.ts'

/** Fewer habits are quicker to read than to search. */
const SEARCH_FROM = 8

/** What became of a typed text, when it is not simply stored as typed. */
function SavedNote({ result }: { result?: Typed }): ReactNode {
  const t = useWords<Word>()
  const notes = [result?.isDuplicate && t('duplicate', { text: result.habit }), result?.wasMasked && t('masked')]
  return <Problem text={notes.filter(Boolean).join(' ')} />
}

function AddRule(): ReactNode {
  const t = useWords<Word>()
  const action = useAction()
  const [text, setText] = useState('')
  const [added, setAdded] = useState<Typed>()
  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    const result = await action.run('add', { habit: text })
    setAdded(result)
    if (result) setText('')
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
      <SavedNote result={added} />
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
                <Button size="sm" variant="outline" onClick={() => void action.run('restore', { id })}>
                  {t('restore')}
                </Button>
              </li>
            )}
          </LongList>
        </div>
      </details>
    </>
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
  const [saved, setSaved] = useState<Typed>()
  const { root, keep } = useKeptFocus()
  const sought = search.trim().toLowerCase()
  const rows = overview.rows.filter(row =>
    `${row.shortId} ${row.habit} ${row.project ?? ''}`.toLowerCase().includes(sought),
  )
  const having = (...statuses: Status[]): Row[] =>
    rows.filter(row => statuses.includes(row.status) && !row.retireProposed)

  function section(title: Word, listed: Row[], empty?: string): ReactNode {
    if (listed.length === 0 && !empty) return null
    return (
      <Section title={t(title, { n: listed.length })}>
        {listed.length === 0 ? (
          <Empty>{sought ? t('noMatch') : empty}</Empty>
        ) : (
          <LongList items={listed}>
            {row => <Card key={row.id} row={row} overview={overview} onLeave={keep} onSaved={setSaved} />}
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
      <SavedNote result={saved} />
      {overview.rows.length >= SEARCH_FROM && (
        <Input
          icon={<SearchIcon />}
          aria-label={t('search')}
          placeholder={t('search')}
          value={search}
          onChange={event => setSearch(event.target.value)}
        />
      )}
      {section(
        'queue',
        [...rows.filter(row => row.retireProposed), ...having('pending', 'confirmed')],
        t('queueEmpty', { n: overview.signals.threshold }),
      )}
      {section('inForce', having('active'), rows.some(row => row.retireProposed) ? undefined : t('inForceEmpty'))}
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
