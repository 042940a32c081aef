import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { useWords } from '@dsh-mind/shared/client/shell'
import { type MouseEvent, type ReactNode, useState } from 'react'
import type { Mention, Overview, Row } from '../core/overview.ts'
import type { Scope } from '../core/types.ts'
import type { Typed } from '../host/web.ts'
import { useAction } from './api.ts'
import { folderName } from './folder-name.ts'
import { GuardEditor, GuardFacts } from './guard.tsx'
import { Retirement } from './retirement.tsx'
import type { Word } from './words.ts'

function Facts({ row, onScope }: { row: Row; onScope(this: void, scope: Scope): void }): ReactNode {
  const t = useWords<Word>()
  const { status, project, cameBack, delivery } = row
  return (
    <div className="dm-row dm-small dm-muted">
      {status === 'pending' && <span className="dh-tag dh-step">{t('firstGate')}</span>}
      {status === 'confirmed' && <span className="dh-tag dh-step">{t('secondGate')}</span>}
      {project ? (
        <select
          className="dm-field dh-scope"
          aria-label={t('scope')}
          title={project}
          value={row.scope}
          onChange={event => onScope(event.target.value as Scope)}
        >
          <option value="project">{t('project', { name: folderName(project) })}</option>
          <option value="global">{t('global')}</option>
        </select>
      ) : (
        <span className="dh-tag">{t('global')}</span>
      )}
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
  const lines = (word: Word, others: Mention[]): string[] =>
    others.map(({ habit, project }) => t(word, { text: habit, place: project ?? t('everywhere') }))
  const places = row.notSentIn.map(project => project || t('elsewhere')).join(', ')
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

function Editor({
  row,
  onSave,
  onCancel,
}: {
  row: Row
  onSave(this: void, text: string): void
  onCancel(this: void): void
}): ReactNode {
  const t = useWords<Word>()
  const [text, setText] = useState(row.habit)
  return (
    <>
      <textarea
        className="dm-field"
        aria-label={t('text')}
        autoFocus
        rows={3}
        value={text}
        onChange={event => setText(event.target.value)}
      />
      <div className="dm-row">
        <Button size="sm" variant="primary" disabled={!text.trim()} onClick={() => onSave(text)}>
          {t('save')}
        </Button>
        <Button size="sm" onClick={onCancel}>
          {t('cancel')}
        </Button>
        {row.status !== 'pending' && <span className="dm-small dm-muted">{t('editHint')}</span>}
      </div>
    </>
  )
}

interface CardProps {
  row: Row
  overview: Overview
  /** The button in use is about to go, so the page keeps the keyboard's place at this habit. */
  onLeave(this: void, id: string): void
  /** A saved card may move to another section, so the page says what became of the typed text. */
  onSaved(this: void, result: Typed): void
}

export function Card({ row, overview, onLeave, onSaved }: CardProps): ReactNode {
  const t = useWords<Word>()
  const action = useAction()
  const [editing, setEditing] = useState<'text' | 'guard'>()
  const { id, habit, scope, status, guard = null } = row
  const awaitsSecondGate = status === 'confirmed' || status === 'paused'

  function stopEditing(): void {
    setEditing(undefined)
    onLeave(id)
  }
  function act(name: 'confirm' | 'activate' | 'pause' | 'discard' | 'keep') {
    return (event: MouseEvent): void => {
      // The second half of a double click must not land on the next gate.
      if (event.detail > 1 || action.busy) return
      onLeave(id)
      void action.run(name, { id, habit, scope, guard })
    }
  }
  async function save(saving: Promise<Typed | undefined>): Promise<void> {
    const result = await saving
    if (!result) return
    onSaved(result)
    stopEditing()
  }

  return (
    <li className="dm-card" tabIndex={-1} data-habit={id}>
      {editing === 'text' ? (
        <Editor row={row} onSave={text => void save(action.run('edit', { id, habit: text }))} onCancel={stopEditing} />
      ) : (
        <p className="dm-text dh-rule">{habit}</p>
      )}
      <Facts row={row} onScope={next => void action.run('setScope', { id, scope: next })} />
      {editing === 'guard' ? (
        <GuardEditor
          row={row}
          onSave={next => void save(action.run('setGuard', { id, guard: next }))}
          onCancel={stopEditing}
        />
      ) : (
        <GuardFacts row={row} />
      )}
      <Relations row={row} budgetBytes={overview.budgetBytes} />
      {row.retireProposed && <Retirement row={row} />}
      <Evidence row={row} />
      {awaitsSecondGate && !editing && <SecondGate row={row} heading={overview.heading} />}
      <Problem text={action.problem} />
      {!editing && (
        <div className="dm-row">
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
      )}
    </li>
  )
}
