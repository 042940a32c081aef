// Search by meaning: its state, and the buttons that turn it on and off.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { ConfirmButton } from '@dsh-mind/shared/client/confirm-button'
import type { ReactNode } from 'react'
import type { ModelStatus } from '../core/types.ts'
import { useAction, useText } from './hooks.ts'

export function Model({ model }: { model: ModelStatus }): ReactNode {
  const t = useText()
  const action = useAction()
  const { state, name = '', problem, pending, done = 0, total } = model
  const isInstalling = state === 'downloading' || action.busy
  const isOn = state !== 'off' && state !== 'failed'
  return (
    <>
      <div className="dm-row dm-memory-row">
        <span className="dm-grow dm-text">
          {isInstalling ? t('working') : isOn ? t('modelOn', { name }) : t('modelOff')}
          {pending ? ` · ${t('modelPending', { n: pending })}` : ''}
        </span>
        {!isInstalling && !isOn && (
          <Button size="sm" variant="outline" onClick={() => void action.run('installModel', {})}>
            {t('modelInstall')}
          </Button>
        )}
        {!isInstalling && state !== 'off' && (
          <ConfirmButton
            label={t('modelRemove')}
            sureLabel={t('modelRemoveSure')}
            onConfirm={() => void action.run('removeModel', {})}
          />
        )}
      </div>
      {state === 'downloading' && <progress aria-label={t('model')} value={total ? done : undefined} max={total} />}
      <Problem text={action.problem ?? problem?.toString()} />
    </>
  )
}
