import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { useWords } from '@dsh-mind/shared/client/shell'
import { type MouseEvent, type ReactNode, useState } from 'react'
import type { Overview, Row } from '../core/overview.ts'
import type { Scope } from '../core/types.ts'
import { useAction } from './api.ts'
import type { Word } from './words.ts'

const folderName = (folder: string): string => folder.split(/[\\/]/).findLast(Boolean) ?? folder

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
}

export function Card({ row, overview, onLeave }: CardProps): ReactNode {
  const t = useWords<Word>()
  const action = useAction()
  const [isEditing, setEditing] = useState(false)
  const { id, habit, scope, status } = row
  const awaitsSecondGate = status === 'confirmed' || status === 'paused'

  function stopEditing(): void {
    setEditing(false)
    onLeave(id)
  }
  function act(name: 'confirm' | 'activate' | 'pause' | 'discard') {
    return (event: MouseEvent): void => {
      // The second half of a double click must not land on the next gate.
      if (event.detail > 1 || action.busy) return
      onLeave(id)
      void action.run(name, { id, habit, scope })
    }
  }
  async function save(text: string): Promise<void> {
    if (await action.run('edit', { id, habit: text })) stopEditing()
  }

  return (
    <li className="dm-card" tabIndex={-1} data-habit={id}>
      {!isEditing && <p className="dm-text dh-rule">{habit}</p>}
      {isEditing && <Editor row={row} onSave={text => void save(text)} onCancel={stopEditing} />}
      <Facts row={row} onScope={next => void action.run('setScope', { id, scope: next })} />
      {row.replacesText && status !== 'active' && (
        <p className="dm-small dm-text dh-replaces">{t('replaces', { text: row.replacesText })}</p>
      )}
      <Evidence row={row} />
      {awaitsSecondGate && !isEditing && <SecondGate row={row} heading={overview.heading} />}
      <Problem text={row.delivery === 'over-budget' ? t('over-budget', { n: overview.budgetBytes }) : undefined} />
      <Problem text={row.isStaleExport ? t('staleExport') : undefined} />
      <Problem text={action.problem} />
      {!isEditing && (
        <div className="dm-row">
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
          <Button size="sm" variant="outline" onClick={() => setEditing(true)}>
            {t('edit')}
          </Button>
          <Button size="sm" variant="outline" title={t('discardHint')} onClick={act('discard')}>
            {t('discard')}
          </Button>
        </div>
      )}
    </li>
  )
}
