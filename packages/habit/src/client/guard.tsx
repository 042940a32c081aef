// A habit's guard on its card, and the form that sets it.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useWords } from '@dsh-mind/shared/client/shell'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { Row } from '../core/overview.ts'
import type { Guard } from '../core/types.ts'
import type { Word } from './words.ts'

export function GuardFacts({ row: { guard, status, guardStops = 0, guardOverrides = 0 } }: { row: Row }): ReactNode {
  const t = useWords<Word>()
  if (!guard) return null
  const hasRun = status === 'active' || guardStops > 0
  return (
    <div className="dm-small dm-text dh-guard">
      <p>
        {t(guard.command ? 'guardsCommand' : 'guardsPath')} <code>{guard.command ?? guard.path}</code>
      </p>
      <p className="dm-muted">{t(guard.strict ? 'deniesAlways' : 'deniesOnce')}</p>
      {hasRun && <p>{t('guardCounts', { stops: guardStops, overrides: guardOverrides })}</p>}
    </div>
  )
}

interface GuardEditorProps {
  row: Row
  onSave(this: void, guard: Guard | null): void
  onCancel(this: void): void
}

export function GuardEditor({ row: { guard, status }, onSave, onCancel }: GuardEditorProps): ReactNode {
  const t = useWords<Word>()
  const [kind, setKind] = useState(guard?.path ? 'path' : 'command')
  const [text, setText] = useState(guard?.command ?? guard?.path ?? '')
  const [strict, setStrict] = useState(guard?.strict ?? false)
  function submit(event: FormEvent): void {
    event.preventDefault()
    onSave({ [kind]: text, strict })
  }
  return (
    <form className="dm-stack" onSubmit={submit}>
      <div className="dm-row">
        <select
          className="dm-field"
          aria-label={t('guardKind')}
          value={kind}
          onChange={event => setKind(event.target.value)}
        >
          <option value="command">{t('command')}</option>
          <option value="path">{t('path')}</option>
        </select>
        <input
          className="dm-field dm-grow"
          aria-label={t(kind === 'path' ? 'pathLabel' : 'commandLabel')}
          placeholder={kind === 'path' ? 'src/generated/**' : 'git push'}
          autoFocus
          value={text}
          onChange={event => setText(event.target.value)}
        />
      </div>
      <label className="dm-row dm-small">
        <input type="checkbox" checked={strict} onChange={event => setStrict(event.target.checked)} />
        {t('strict')}
      </label>
      <p className="dm-small dm-muted">
        {t('guardHint')} {status !== 'pending' && t('guardReopens')}
      </p>
      <div className="dm-row">
        <Button type="submit" size="sm" variant="primary" disabled={!text.trim()}>
          {t('save')}
        </Button>
        {guard && (
          <Button type="button" size="sm" variant="outline" onClick={() => onSave(null)}>
            {t('removeGuard')}
          </Button>
        )}
        <Button type="button" size="sm" onClick={onCancel}>
          {t('cancel')}
        </Button>
      </div>
    </form>
  )
}
