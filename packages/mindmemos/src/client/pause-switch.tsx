// Shows above the composer that a session is paused, with the switch to end that.
import { Problem } from '@dsh-mind/shared/client/components'
import type { SlotProps } from '@dsh-mind/shared/client/shell'
import { type ReactNode, useEffect, useState } from 'react'
import { useAction, useQuery, useText } from './hooks.ts'

/** The session that the composer showed last, while it had no prompt yet. Changing the workspace replaces it. */
let lastBlankSession: string | undefined

export function PauseSwitch({ sessionId = '', session }: SlotProps): ReactNode {
  const t = useText()
  const action = useAction()
  const { data: paused = false } = useQuery('isPaused', { sessionId })
  const [wasSwitched, setSwitched] = useState(false)
  const isBlank = session?.blank
  useEffect(() => {
    if (isBlank === undefined) return
    const from = lastBlankSession
    lastBlankSession = isBlank ? sessionId : undefined
    if (isBlank && from && from !== sessionId) void action.run('carryPause', { from, to: sessionId })
  }, [sessionId, isBlank])

  if (!paused && !wasSwitched) return null
  function toggle(): void {
    setSwitched(true)
    void action.run('setPaused', { sessionId, paused: !paused })
  }
  return (
    <div className="dm-page dm-reply">
      <label className="dm-row dm-small">
        <input type="checkbox" role="switch" checked={paused} onChange={toggle} />
        {t(paused ? 'paused' : 'notPaused')}
      </label>
      <Problem text={action.problem} />
    </div>
  )
}
