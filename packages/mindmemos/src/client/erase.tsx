// Forgetting on the page: the first press shows all that would go, and the second erases it.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { LongList, Problem } from '@dsh-mind/shared/client/components'
import { createContext, type KeyboardEvent, type ReactNode, useContext, useEffect, useState } from 'react'
import type { Erasure } from '../core/types.ts'
import type { Target } from '../host/web.ts'
import { useAction, useSpeaker, useText } from './hooks.ts'

/** Longer than a double tap, which a touch screen may report as two single clicks. */
const READING_MS = 500

export interface Outcome extends Erasure {
  id?: string
  isEdit?: boolean
  masked?: string
}

const ReportContext = createContext<(outcome: Outcome) => void>(() => {})

export const useReport = (): ((outcome: Outcome) => void) => useContext(ReportContext)

/** Says what an erase or an edit did. It stands above the cards, since the card itself is gone by then. */
export function Reported(props: { onOutcome?: (outcome: Outcome) => void; children: ReactNode }): ReactNode {
  const t = useText()
  const [outcome, setOutcome] = useState<Outcome>()
  function report(next: Outcome): void {
    setOutcome(next)
    props.onOutcome?.(next)
  }
  return (
    <ReportContext.Provider value={report}>
      {outcome && (
        <p role="status" className="dm-muted">
          {t(outcome.isEdit ? 'edited' : 'forgotten')} {outcome.masked}
        </p>
      )}
      <Problem text={outcome?.hasLeft ? t('hasLeft') : undefined} />
      {props.children}
    </ReportContext.Provider>
  )
}

export function Going({ erasure, title }: { erasure: Erasure; title: 'willGo' | 'willReplace' }): ReactNode {
  const t = useText()
  const speaker = useSpeaker()
  return (
    <>
      <p role="status" className="dm-small">
        {t(title, { n: erasure.count })}
      </p>
      <LongList items={erasure.entries}>
        {({ id, time, role, text, chars }) => (
          <li key={id} className="dm-small dm-text">
            <span className="dm-muted">{`${time} · ${speaker(role)} · ${t('chars', { n: chars })} · `}</span>
            {text}
          </li>
        )}
      </LongList>
    </>
  )
}

export function useErase(target: Target): { button: ReactNode; details: ReactNode } {
  const t = useText()
  const action = useAction()
  const report = useReport()
  const [shown, setShown] = useState<{ key: string; erasure: Erasure }>()
  const key = JSON.stringify(target)
  const preview = shown?.key === key ? shown.erasure : undefined
  // A server's memory has no preview of its own, and can still be forgotten.
  const isArmed = preview !== undefined && (preview.count > 0 || 'id' in target)
  const [isReady, setReady] = useState(false)
  useEffect(() => {
    setReady(false)
    const timer = isArmed ? window.setTimeout(() => setReady(true), READING_MS) : undefined
    return () => window.clearTimeout(timer)
  }, [isArmed])
  const isWaiting = action.busy || (isArmed && !isReady)

  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isArmed) return
    // Neither Settings nor our dialog may see this Escape.
    event.stopPropagation()
    event.preventDefault()
    setShown(undefined)
  }
  async function press(): Promise<void> {
    const erasure = await action.run(isArmed ? 'erase' : 'preview', target)
    setShown(erasure && !isArmed ? { key, erasure } : undefined)
    if (erasure && isArmed) report({ ...target, ...erasure })
  }
  const button = (
    <>
      {isArmed && (
        <Button size="sm" variant="outline" onClick={() => setShown(undefined)} onKeyDown={cancelOnEscape}>
          {t('cancel')}
        </Button>
      )}
      <Button
        size="sm"
        variant={isArmed ? 'primary' : 'outline'}
        aria-disabled={isWaiting}
        onKeyDown={cancelOnEscape}
        onClick={({ detail: clicks }) => isWaiting || clicks > 1 || void press()}
      >
        {t(action.busy ? 'working' : isArmed ? 'forgetSure' : 'id' in target ? 'forget' : 'forgetMatching')}
      </Button>
    </>
  )
  const details = (
    <>
      {preview && (preview.count > 0 || !isArmed) && <Going erasure={preview} title="willGo" />}
      <Problem text={action.problem} />
    </>
  )
  return { button, details }
}
