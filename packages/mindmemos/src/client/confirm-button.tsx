import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'

interface Props {
  label: string
  sureLabel: string
  onConfirm: () => void
}

/** For what cannot be undone. It stays one button, so the keyboard keeps its place; leaving it cancels. */
export function ConfirmButton({ label, sureLabel, onConfirm }: Props): ReactNode {
  const [asking, setAsking] = useState(false)
  function press(): void {
    setAsking(!asking)
    if (asking) onConfirm()
  }
  return (
    <Button size="sm" variant={asking ? 'primary' : 'outline'} onClick={press} onBlur={() => setAsking(false)}>
      {asking ? sureLabel : label}
    </Button>
  )
}
