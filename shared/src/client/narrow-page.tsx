import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { Dialog } from './dialog.tsx'
import { useWords } from './shell-context.tsx'

const MIN_PAGE_WIDTH = 280

/** On a phone Settings leaves a page about 106 px, so there the page opens in a dialog of our own. */
export function PageOrDialog({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const t = useWords()
  const column = useRef<HTMLDivElement>(null)
  const [isNarrow, setNarrow] = useState(false)
  const [isOpen, setOpen] = useState(false)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setNarrow((entry?.contentRect.width || Infinity) < MIN_PAGE_WIDTH))
    if (column.current) observer.observe(column.current)
    return () => observer.disconnect()
  }, [])

  if (!isNarrow) return <div ref={column}>{children}</div>
  return (
    <div ref={column} className="dm-page">
      <h2>{title}</h2>
      <Button size="sm" variant="primary" onClick={() => setOpen(true)}>
        {t('open')}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </div>
  )
}
