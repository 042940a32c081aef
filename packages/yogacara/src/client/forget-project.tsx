import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { ConfirmButton } from '@dsh-mind/shared/client/confirm-button'
import { type ReactNode, useState } from 'react'
import type { Counts } from '../app/actions.ts'
import { useAction, useText } from './hooks.ts'

/** Forgets the chosen project's seeds, says how many went, and offers to undo it. */
export function ForgetProject({ chosen }: { chosen?: string }): ReactNode {
  const t = useText()
  const action = useAction()
  const [gone, setGone] = useState<Counts & { project: string }>()

  async function forget(project: string): Promise<void> {
    const counts = await action.run('forgetProject', { project })
    if (counts) setGone({ ...counts, project })
  }

  async function undo(project: string): Promise<void> {
    if (await action.run('undo', { project })) setGone(undefined)
  }

  return (
    <>
      {gone && (
        <div className="dm-row" role="status">
          <span className="dm-text">{t('forgotten', { ...gone, project: gone.project || t('imported') })}</span>
          <Button size="sm" disabled={action.busy} onClick={() => void undo(gone.project)}>
            {t('undo')}
          </Button>
        </div>
      )}
      {chosen !== undefined && (
        <div className="dm-row">
          <ConfirmButton
            label={t('forgetProject')}
            sureLabel={t('forgetProjectSure')}
            onConfirm={() => void forget(chosen)}
          />
        </div>
      )}
      <Problem text={action.problem} />
    </>
  )
}
