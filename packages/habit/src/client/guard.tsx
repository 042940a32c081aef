// A habit's guard on its card, and the form that sets it.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useDraft } from '@dsh-mind/shared/client/editor'
import { useWords } from '@dsh-mind/shared/client/shell'
import { type FormEvent, type KeyboardEvent, type ReactNode } from 'react'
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
  draftKey: string
  onSave(this: void, guard: Guard | null): Promise<boolean>
  onClose(this: void): void
}

interface Draft {
  kind: string
  text: string
  strict: boolean
}

/** Cancel drops the draft, and Escape keeps it. */
export function GuardEditor({ row: { guard, status }, draftKey, onSave, onClose }: GuardEditorProps): ReactNode {
  const t = useWords<Word>()
  const [draft, setDraft] = useDraft(draftKey)
  const stored = {
    kind: guard?.path ? 'path' : 'command',
    text: guard?.command ?? guard?.path ?? '',
    strict: guard?.strict ?? false,
  }
  const { kind, text, strict } = draft ? (JSON.parse(draft) as Draft) : stored
  const change = (part: Partial<Draft>): void => setDraft(JSON.stringify({ kind, text, strict, ...part }))
  function finish(): void {
    setDraft(undefined)
    onClose()
  }
  const save = (next: Guard | null): void => void onSave(next).then(isSaved => isSaved && finish())
  function submit(event: FormEvent): void {
    event.preventDefault()
    save({ [kind]: text, strict })
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return
    event.stopPropagation()
    event.preventDefault()
    if (!event.nativeEvent.isComposing) onClose()
  }
  return (
    <form className="dm-stack" onSubmit={submit} onKeyDown={onKeyDown}>
      <div className="dm-row">
        <select
          className="dm-field"
          aria-label={t('guardKind')}
          value={kind}
          onChange={event => change({ kind: event.target.value })}
        >
          <option value="command">{t('command')}</option>
          <option value="path">{t('path')}</option>
        </select>
        <input
          className="dm-field dm-grow"
          aria-label={t(kind === 'path' ? 'pathLabel' : 'commandLabel')}
          placeholder={kind === 'path' ? 'src/generated/**' : 'git push'}
          autoFocus={!(document.activeElement instanceof HTMLInputElement)}
          value={text}
          onChange={event => change({ text: event.target.value })}
        />
      </div>
      <label className="dm-row dm-small">
        <input type="checkbox" checked={strict} onChange={event => change({ strict: event.target.checked })} />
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
          <Button type="button" size="sm" variant="outline" onClick={() => save(null)}>
            {t('removeGuard')}
          </Button>
        )}
        <Button type="button" size="sm" onClick={finish}>
          {t('cancel')}
        </Button>
      </div>
    </form>
  )
}
