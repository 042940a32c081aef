import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem, Section } from '@dsh-mind/shared/client/components'
import type { ReactNode } from 'react'
import type { SessionView } from '../app/session-view.ts'
import { EvidenceText } from './evidence-text.tsx'
import { useAction, useBiasName, useText } from './hooks.ts'

/** The warnings that stand now, each with a button to dismiss it. */
export function Warnings({ sessionId, state }: { sessionId: string; state: SessionView }): ReactNode {
  const t = useText()
  const biasName = useBiasName()
  const action = useAction()
  if (state.warnings.length === 0) return <p>{t('noWarnings')}</p>
  return (
    <Section title={t('warningsNow')}>
      {state.warnings.map(bias => (
        <div key={bias} className="dm-card dy-warning">
          <div className="dm-row">
            <p className="dm-grow">
              <strong>⚠ {state.titles[bias]}</strong>{' '}
              <span className="dm-muted dm-small">{biasName(bias).classical}</span>
            </p>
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
          <p className="dm-text">
            <EvidenceText text={state.biases[bias].evidence} />
          </p>
          <p className="dm-text dm-muted">{t('advice', { text: state.biases[bias].counterMove })}</p>
        </div>
      ))}
      <Problem text={action.problem} />
    </Section>
  )
}
