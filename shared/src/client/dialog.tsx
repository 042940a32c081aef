import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import { useWords } from './shell-context.tsx'

const FOCUSABLE = ':is(a[href], button, input, select, textarea, summary, [tabindex="0"]):not(:disabled)'

/** A browser lets Tab leave a modal dialog for its own toolbar. */
function keepTabInside(event: KeyboardEvent<HTMLElement>): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(one => one.checkVisibility())
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]]
  if (event.target !== from) return
  event.preventDefault()
  to?.focus()
}

/** It is open while it is drawn. It takes the focus, holds it, and gives it back. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string
  onClose: () => void
  children: ReactNode
}): ReactNode {
  const t = useWords()
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    dialog.current?.showModal()
    return () => opener?.focus()
  }, [])

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Tab') keepTabInside(event)
    // Settings closes on any Escape that reaches the document.
    if (event.key === 'Tab' || event.key === 'Escape') event.stopPropagation()
  }
  return (
    <dialog
      ref={dialog}
      className="dm-dialog"
      aria-label={title}
      onKeyDown={onKeyDown}
      onClose={event => event.target === dialog.current && onClose()}
      // The second click of a double click on the opener lands on the backdrop.
      onMouseDown={event => event.target === dialog.current && event.detail === 1 && onClose()}
    >
      <div className="dm-dialog-content dm-page">
        <div className="dm-row">
          <h2 className="dm-grow">{title}</h2>
          <Button size="sm" onClick={onClose}>
            {t('close')}
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  )
}
