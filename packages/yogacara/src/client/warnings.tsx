import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem, Section } from '@dsh-mind/shared/client/components'
import type { ReactNode } from 'react'
import { BIAS_NAMES } from '../core/names.ts'
import type { SelfState } from '../core/self-state.ts'
import { useAction, useName, useText } from './hooks.ts'

/** The warnings that stand now, each with a button to dismiss it. */
export function Warnings({ sessionId, state }: { sessionId: string; state: SelfState }): ReactNode {
  const t = useText()
  const name = useName()
  const action = useAction()
  if (state.warnings.length === 0) return null
  return (
    <Section title={t('warningsNow')}>
      {state.warnings.map(bias => (
        <div key={bias} className="dm-card">
          <div className="dm-row">
            <strong className="dm-grow dy-warned">⚠ {name(BIAS_NAMES[bias])}</strong>
            <Button
              size="sm"
              variant="outline"
              title={t('dismissHint')}
              disabled={action.busy}
              onClick={() => void action.run('dismiss', { sessionId, bias })}
            >
              {t('dismiss')}
            </Button>
          </div>
          <p className="dm-text">{state.biases[bias].evidence}</p>
          <p className="dm-text dm-muted">{state.biases[bias].counterMove}</p>
        </div>
      ))}
      <Problem text={action.problem} />
    </Section>
  )
}
