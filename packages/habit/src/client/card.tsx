import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { Editor, hasDraft } from '@dsh-mind/shared/client/editor'
import { useWords } from '@dsh-mind/shared/client/shell'
import { type ReactNode, useState } from 'react'
import type { Mention, Overview, Row } from '../core/overview.ts'
import type { Typed } from '../host/web.ts'
import { useAction } from './api.ts'
import { GuardEditor, GuardFacts } from './guard.tsx'
import { ProjectChoice, useProjectName } from './projects.tsx'
import { Retirement } from './retirement.tsx'
import type { Word } from './words.ts'

function Facts({ row, onScope }: { row: Row; onScope(this: void, project?: string): void }): ReactNode {
  const t = useWords<Word>()
  const { status, cameBack, delivery } = row
  return (
    <div className="dm-row dm-small dm-muted">
      {status === 'pending' && <span className="dh-tag dh-step">{t('firstGate')}</span>}
      {status === 'confirmed' && <span className="dh-tag dh-step">{t('secondGate')}</span>}
      <ProjectChoice label={t('scope')} value={row.scope === 'project' ? row.project : undefined} onChange={onScope} />
      {status === 'active' || status === 'paused' ? (
        <span className="dh-returns" data-any={cameBack > 0}>
          {t(cameBack === 0 ? 'neverBack' : cameBack === 1 ? 'backOnce' : 'back', { n: cameBack })}
        </span>
      ) : (
        row.evidenceCount > 0 && <span>{t(row.confidence)}</span>
      )}
      {(delivery === 'agents-file' || delivery === 'dsh-memory') && <span className="dh-tag">{t(delivery)}</span>}
      <code className="dh-id">{row.shortId}</code>
    </div>
  )
}

/** How it stands to other habits, and where it is not sent. */
function Relations({ row, budgetBytes }: { row: Row; budgetBytes: number }): ReactNode {
  const t = useWords<Word>()
  const nameOf = useProjectName()
  const lines = (word: Word, others: Mention[]): string[] =>
    others.map(({ habit, project }) => t(word, { text: habit, place: project ? nameOf(project) : t('everywhere') }))
  const places = new Intl.ListFormat(t('language')).format(
    row.notSentIn.map(project => (project ? nameOf(project) : t('elsewhere'))),
  )
  return (
    <>
      {[
        ...lines('replaces', row.displaces),
        ...lines('overrides', row.overrides),
        ...lines('overriddenBy', row.overriddenBy),
        ...lines('related', row.related),
      ].map(text => (
        <p key={text} className="dm-small dm-text dh-replaces">
          {text}
        </p>
      ))}
      <Problem text={places && t('over-budget', { n: budgetBytes, places })} />
      <Problem text={row.isStaleExport ? t('staleExport') : undefined} />
    </>
  )
}

function Evidence({ row }: { row: Row }): ReactNode {
  const t = useWords<Word>()
  if (row.evidence.length === 0) return null
  return (
    <details className="dm-small" open={row.status === 'pending'}>
      <summary className="dm-muted">{t('evidence', { n: row.evidenceCount })}</summary>
      {row.evidence.map((text, index) => (
        <blockquote key={index} className="dm-text dh-quote">
          {text}
        </blockquote>
      ))}
    </details>
  )
}

function SecondGate({ row, heading }: { row: Row; heading: string }): ReactNode {
  const t = useWords<Word>()
  if (row.memoryGate === 'handed-over') return <p className="dm-small dm-muted">{t('memoryGate')}</p>
  return (
    <>
      <p className="dm-small dm-muted">{t('willGet')}</p>
      <pre className="dm-code">{`${heading}\n${row.line}`}</pre>
    </>
  )
}

const EDITORS = ['text', 'guard'] as const

const draftKeyOf = (id: string, kind: string): string => `habit ${id} ${kind}`

export const isBeingEdited = ({ id }: Row): boolean => EDITORS.some(kind => hasDraft(draftKeyOf(id, kind)))

function SavedNote({ row: { status }, saved }: { row: Row; saved: Typed }): ReactNode {
  const t = useWords<Word>()
  const next = status === 'confirmed' ? t('needsActivate') : status === 'pending' && t('needsConfirm')
  const notes = [saved.isDuplicate && t('duplicate'), saved.wasMasked && t('masked'), next]
  return (
    <p className="dm-small dh-saved" role="status">
      {notes.filter(Boolean).join(' ')}
    </p>
  )
}

interface CardProps {
  row: Row
  overview: Overview
  /** The button in use is about to go, so the page keeps the keyboard's place at this habit. */
  onLeave(this: void, id: string): void
  /** Set on the card that was added or saved last. */
  saved?: Typed
  onSaved(this: void, result: Typed): void
}

export function Card({ row, overview, onLeave, saved, onSaved }: CardProps): ReactNode {
  const t = useWords<Word>()
  const action = useAction()
  const [editing, setEditing] = useState(() => EDITORS.find(kind => hasDraft(draftKeyOf(row.id, kind))))
  const { id, habit, scope, status, guard = null } = row
  const awaitsSecondGate = status === 'confirmed' || status === 'paused'

  function stopEditing(): void {
    setEditing(undefined)
    onLeave(id)
  }
  function act(name: 'confirm' | 'activate' | 'pause' | 'discard' | 'keep') {
    return (): void => {
      if (action.busy) return
      onLeave(id)
      void action.run(name, { id, habit, scope, guard })
    }
  }
  async function save(saving: Promise<Typed | undefined>): Promise<boolean> {
    const result = await saving
    if (result) onSaved(result)
    return result !== undefined
  }
  function setScope(project?: string): void {
    void action
      .run('setScope', { id, scope: project ? 'project' : 'global', project })
      .then(result => result && onSaved({ ...result, wasMasked: false }))
  }

  return (
    <li className="dm-card" tabIndex={-1} data-habit={id}>
      {saved && <SavedNote row={row} saved={saved} />}
      {editing === 'text' ? (
        <>
          <Editor
            draftKey={draftKeyOf(id, 'text')}
            label={t('text')}
            text={habit}
            onSave={text => save(action.run('edit', { id, habit: text }))}
            onClose={stopEditing}
          />
          {status !== 'pending' && <p className="dm-small dm-muted">{t('editHint')}</p>}
        </>
      ) : (
        <p className="dm-text dh-rule">{habit}</p>
      )}
      <Facts row={row} onScope={setScope} />
      {editing === 'guard' ? (
        <GuardEditor
          row={row}
          draftKey={draftKeyOf(id, 'guard')}
          onSave={next => save(action.run('setGuard', { id, guard: next }))}
          onClose={stopEditing}
        />
      ) : (
        <GuardFacts row={row} />
      )}
      <Relations row={row} budgetBytes={overview.budgetBytes} />
      {row.retireProposed && <Retirement row={row} />}
      <Evidence row={row} />
      {awaitsSecondGate && !editing && <SecondGate row={row} heading={overview.heading} />}
      <Problem text={action.problem} />
      <div className="dm-row dh-buttons" hidden={editing !== undefined}>
        {row.retireProposed && (
          <Button size="sm" variant="outline" onClick={act('keep')}>
            {t('keep')}
          </Button>
        )}
        {status === 'pending' && (
          <Button size="sm" variant="primary" onClick={act('confirm')}>
            {t('confirm')}
          </Button>
        )}
        {awaitsSecondGate && row.memoryGate !== 'handed-over' && (
          <Button size="sm" variant="primary" onClick={act('activate')}>
            {t('activate')}
          </Button>
        )}
        {status === 'active' && (
          <Button size="sm" variant="outline" onClick={act('pause')}>
            {t('pause')}
          </Button>
        )}
        <Button size="sm" variant="outline" onClick={() => setEditing('text')}>
          {t('edit')}
        </Button>
        <Button size="sm" variant="outline" onClick={() => setEditing('guard')}>
          {t('guard')}
        </Button>
        <Button size="sm" variant="outline" title={t('discardHint')} onClick={act('discard')}>
          {t('discard')}
        </Button>
      </div>
    </li>
  )
}
