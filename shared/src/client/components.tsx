import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type MouseEvent, type ReactNode, useId, useState } from 'react'
import type { Query } from './calls.tsx'
import { Dialog } from './dialog.tsx'
import { WarningIcon } from './icons.tsx'
import { useWords } from './shell-context.tsx'

const ROWS_AT_ONCE = 30

/** A click may put another button under the pointer, such as the second gate. So a double click or a held key counts once. */
function dropRepeatedPress(event: MouseEvent | KeyboardEvent): void {
  const isRepeat = 'key' in event ? event.repeat && event.key === 'Enter' : event.detail > 1
  if (!isRepeat || !(event.target as Element).closest('button')) return
  event.preventDefault()
  event.stopPropagation()
}

export function Page({ title, intro, children }: { title?: string; intro: string; children: ReactNode }): ReactNode {
  return (
    <div className="dm-page" onClickCapture={dropRepeatedPress} onKeyDownCapture={dropRepeatedPress}>
      {title && <h2>{title}</h2>}
      <p className="dm-muted">{intro}</p>
      {children}
    </div>
  )
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId()
  return (
    <section className="dm-stack dm-section" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  )
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="dm-empty">{children}</p>
}

/** A fault or notice, with what can be done about it as children. Nothing without `text`. */
export function Problem({ text, children }: { text?: string; children?: ReactNode }): ReactNode {
  if (!text) return null
  return (
    <div className="dm-problem" role="alert">
      <WarningIcon />
      <span className="dm-grow dm-text">{text}</span>
      {children}
    </div>
  )
}

/** A query's loading and error states, around its result. */
export function Loaded<Result>({
  query,
  children,
}: {
  query: Query<Result>
  children: (data: Result) => ReactNode
}): ReactNode {
  const t = useWords()
  return (
    <>
      <Problem text={query.problem}>
        <Button size="sm" variant="outline" onClick={() => query.refresh()}>
          {t('retry')}
        </Button>
      </Problem>
      {query.data === undefined ? !query.problem && <p className="dm-muted">{t('loading')}</p> : children(query.data)}
    </>
  )
}

/** Draws a long list a part at a time. Each row is an `<li>` with a key. */
export function LongList<Item>({ items, children }: { items: Item[]; children: (item: Item) => ReactNode }): ReactNode {
  const t = useWords()
  const [shown, setShown] = useState(ROWS_AT_ONCE)
  return (
    <>
      <ul className="dm-list dm-stack">{items.slice(0, shown).map(item => children(item))}</ul>
      {items.length > shown && (
        <Button size="sm" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          {t('showMore', { n: items.length - shown })}
        </Button>
      )}
    </>
  )
}

interface BadgeProps {
  label: string
  /** The badge hides at 0, but an open dialog stays. */
  count: number
  isFault?: boolean
  wide?: boolean
  title: string
  /** The plugin's page. No call opens a given settings page, so a click shows it in a dialog. */
  children: ReactNode
}

/** For the `sidebar.footer.action` slot: a count that shows outside Settings. */
export function Badge({ label, count, isFault = false, wide = true, title, children }: BadgeProps): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <>
      {count > 0 && (
        <button
          type="button"
          className="dm-badge"
          data-wide={wide}
          title={label}
          aria-label={`${label}: ${count}`}
          onClick={() => setOpen(true)}
        >
          {wide && <span className="dm-grow">{`${label} `}</span>}
          <span className="dm-count" data-fault={isFault}>
            {count}
          </span>
        </button>
      )}
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  )
}
