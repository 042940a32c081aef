import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useState } from 'react'

/** Longer than a double tap, which a touch screen may report as two single clicks. */
const READING_MS = 500

interface Props {
  label: string
  sureLabel: string
  onConfirm: () => void
}

/** For what cannot be undone. It stays one button, so the keyboard keeps its place; leaving it cancels. */
export function ConfirmButton({ label, sureLabel, onConfirm }: Props): ReactNode {
  const [stage, setStage] = useState<'idle' | 'asking' | 'ready'>('idle')
  useEffect(() => {
    const timer = stage === 'asking' ? window.setTimeout(() => setStage('ready'), READING_MS) : undefined
    return () => window.clearTimeout(timer)
  }, [stage])

  function press(): void {
    setStage(stage === 'ready' ? 'idle' : 'asking')
    if (stage === 'ready') onConfirm()
  }
  return (
    <Button
      size="sm"
      variant={stage === 'idle' ? 'outline' : 'primary'}
      aria-disabled={stage === 'asking'}
      onClick={press}
      onBlur={() => setStage('idle')}
    >
      {stage === 'idle' ? label : sureLabel}
    </Button>
  )
}
