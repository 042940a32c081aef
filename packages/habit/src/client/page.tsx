import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, Loaded, LongList, Page, Problem, Section } from '@dsh-mind/shared/client/components'
import { useDraft } from '@dsh-mind/shared/client/editor'
import { SearchIcon } from '@dsh-mind/shared/client/icons'
import { useWords } from '@dsh-mind/shared/client/shell'
import { type FormEvent, type ReactNode, type RefObject, useEffect, useRef, useState } from 'react'
import type { Overview, Row } from '../core/overview.ts'
import type { Status } from '../core/types.ts'
import type { Typed } from '../host/web.ts'
import { useAction, useQuery } from './api.ts'
import { Card, isBeingEdited } from './card.tsx'
import { JudgeStatus } from './judge-status.tsx'
import { KnownProjects, OTHER_FOLDER, ProjectChoice } from './projects.tsx'
import type { Word } from './words.ts'

/** Fewer habits are quicker to read than to search. */
const SEARCH_FROM = 8

function AddRule({ onSaved }: { onSaved(this: void, result: Typed): void }): ReactNode {
  const t = useWords<Word>()
  const action = useAction()
  const [text = '', setText] = useDraft('habit new')
  const [project, setProject] = useDraft('habit new project')
  const [folder = '', setFolder] = useDraft('habit new folder')
  const isOther = project === OTHER_FOLDER
  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    const result = await action.run('add', { habit: text, project: isOther ? folder : project })
    if (!result) return
    setText(undefined)
    onSaved(result)
  }
  const field = (label: Word, value: string, onChange: (typed: string) => void): ReactNode => (
    <input
      className="dm-field dm-grow dh-wide"
      aria-label={t(label)}
      placeholder={t(label)}
      value={value}
      onChange={event => onChange(event.target.value)}
    />
  )
  return (
    <>
      <form className="dm-row" onSubmit={event => void submit(event)}>
        {field('addLabel', text, setText)}
        <ProjectChoice label={t('addScope')} value={project} onChange={setProject} offersOther />
        {isOther && field('folderLabel', folder, setFolder)}
        <Button type="submit" variant="outline" disabled={!text.trim() || (isOther && !folder.trim())}>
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

/** A change removes the button that had the focus, and may move the card. The focus and the view follow the card. */
function useKeptFocus(): { root: RefObject<HTMLDivElement>; keep(this: void, id: string): void } {
  const root = useRef<HTMLDivElement>(null)
  const [kept, setKept] = useState<{ id: string }>()
  useEffect(() => {
    if (!kept || document.activeElement !== document.body) return
    const card = root.current?.querySelector<HTMLElement>(`[data-habit="${CSS.escape(kept.id)}"]`)
    ;(card ?? root.current)?.focus({ preventScroll: true })
    card?.scrollIntoView({ block: 'nearest' })
  })
  return { root, keep: id => setKept({ id }) }
}

function matches({ shortId, habit, project, guard, evidence, retireEvidence }: Row, words: string[]): boolean {
  const text = [shortId, habit, project, guard?.command, guard?.path, retireEvidence, ...evidence]
    .join(' ')
    .toLowerCase()
  return words.every(word => text.includes(word))
}

function Habits({ overview }: { overview: Overview & { notices: string[] } }): ReactNode {
  const t = useWords<Word>()
  const [search, setSearch] = useState('')
  const [saved, setSaved] = useState<Typed>()
  const { root, keep } = useKeptFocus()
  const words = search.toLowerCase().match(/\S+/g) ?? []
  // The card that was just saved goes first, and neither it nor one with a draft is hidden by a search.
  const isSaved = (row: Row): boolean => row.id === saved?.id
  const rows = overview.rows
    .filter(row => matches(row, words) || isSaved(row) || isBeingEdited(row))
    .sort((a, b) => Number(isSaved(b)) - Number(isSaved(a)))
  function onSaved(result: Typed): void {
    setSaved(result)
    keep(result.id)
  }
  const having = (...statuses: Status[]): Row[] =>
    rows.filter(row => statuses.includes(row.status) && !row.retireProposed)

  function section(title: Word, listed: Row[], empty?: string): ReactNode {
    if (listed.length === 0 && !empty) return null
    return (
      <Section title={t(title, { n: listed.length })}>
        {listed.length === 0 ? (
          <Empty>{words.length > 0 ? t('noMatch') : empty}</Empty>
        ) : (
          <LongList items={listed}>
            {row => (
              <Card
                key={row.id}
                row={row}
                overview={overview}
                onLeave={keep}
                saved={isSaved(row) ? saved : undefined}
                onSaved={onSaved}
              />
            )}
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
      <AddRule onSaved={onSaved} />
      {(overview.rows.length >= SEARCH_FROM || search) && (
        <Input
          icon={<SearchIcon />}
          aria-label={t('search')}
          placeholder={t('search')}
          value={search}
          onChange={event => {
            setSearch(event.target.value)
            setSaved(undefined)
          }}
        />
      )}
      {section(
        'queue',
        [...rows.filter(row => row.retireProposed), ...having('pending', 'confirmed')],
        t('queueEmpty', { n: overview.signals.threshold }),
      )}
      {section('inForce', having('active'), rows.some(row => row.retireProposed) ? undefined : t('inForceEmpty'))}
      {section('paused', having('paused'))}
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
      <Loaded query={query}>
        {overview => (
          <KnownProjects.Provider value={overview.knownProjects}>
            <Habits overview={overview} />
          </KnownProjects.Provider>
        )}
      </Loaded>
    </Page>
  )
}
