// dsh runs a command that is typed on the New Session screen, and shows nothing. This shows the reply above the composer.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { BuiltInCalls } from '../web/protocol.ts'
import { hooksFor } from './calls.tsx'
import { type SlotProps, useShell } from './shell-context.tsx'

const POLL_MS = 700

function LatestReply({ sessionId }: { sessionId: string }): ReactNode {
  const { t, command } = useShell()
  const { data: reply } = hooksFor<BuiltInCalls>().useQuery('commandReply', { sessionId }, POLL_MS)
  const [closedAt, setClosedAt] = useState<number>()
  if (!reply || reply.at === closedAt) return null
  return (
    <div className="dm-page dm-card dm-reply" role={reply.kind === 'error' ? 'alert' : 'status'}>
      <div className="dm-row">
        <strong className="dm-grow">{command}</strong>
        <Button size="sm" onClick={() => setClosedAt(reply.at)}>
          {t('close')}
        </Button>
      </div>
      <pre className="dm-code" tabIndex={0}>
        {reply.text}
      </pre>
    </div>
  )
}

export function BlankSessionReply({ sessionId, session }: SlotProps): ReactNode {
  return sessionId && session?.blank ? <LatestReply sessionId={sessionId} /> : null
}
