// Editing a text in place. A draft outlives its editor, so a search, a refresh or closing Settings does not lose it.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react'
import { useWords } from './shell-context.tsx'

const drafts = new Map<string, string>()

/** Like `useState`, but kept under `key` until it is set to undefined or the tab closes. */
export function useDraft(key: string): [string | undefined, (text: string | undefined) => void] {
  const [, redraw] = useState({})
  function setDraft(text: string | undefined): void {
    if (text === undefined) drafts.delete(key)
    else drafts.set(key, text)
    redraw({})
  }
  return [drafts.get(key), setDraft]
}

/** A card that is drawn again opens its editor when this is true. */
export const hasDraft = (key: string): boolean => drafts.has(key)

interface Props {
  draftKey: string
  label: string
  /** The saved text. */
  text: string
  maxLength?: number
  /** Resolves to whether it was saved. If not, the editor stays open. */
  onSave: (text: string) => Promise<boolean>
  onClose: () => void
}

/** Cancel drops the draft. Escape leaves the editor and keeps it. The focus goes back to the button that opened it. */
export function Editor({ draftKey, label, text, maxLength, onSave, onClose }: Props): ReactNode {
  const t = useWords()
  const [draft, setDraft] = useDraft(draftKey)
  // An editor that comes back with its card must not take the focus from the search field.
  const [opener] = useState(() => (document.activeElement instanceof HTMLButtonElement ? document.activeElement : null))
  const [isSaving, setSaving] = useState(false)
  useEffect(
    () => () => {
      if (document.activeElement === document.body) opener?.focus()
    },
    [opener],
  )

  function finish(): void {
    setDraft(undefined)
    onClose()
  }
  async function save(): Promise<void> {
    setSaving(true)
    if (await onSave(draft ?? text)) finish()
    setSaving(false)
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return
    // Neither Settings nor our dialog may see this Escape, which may also be one that ends Chinese input.
    event.stopPropagation()
    event.preventDefault()
    if (!event.nativeEvent.isComposing) onClose()
  }
  return (
    <div className="dm-stack" onKeyDown={onKeyDown}>
      <textarea
        className="dm-field"
        aria-label={label}
        rows={3}
        autoFocus={opener !== null}
        maxLength={maxLength}
        value={draft ?? text}
        onChange={event => setDraft(event.target.value)}
      />
      <div className="dm-row">
        <Button size="sm" variant="primary" aria-disabled={isSaving} onClick={() => void (isSaving || save())}>
          {t('save')}
        </Button>
        <Button size="sm" onClick={finish}>
          {t('cancel')}
        </Button>
      </div>
    </div>
  )
}
