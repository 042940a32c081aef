import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import { namesOf } from '../core/turning.ts'
import { BIASES } from '../core/manas/types.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import { Chart } from './chart.tsx'
import { EvidenceText } from './evidence-text.tsx'
import { useBiasName, useName, useText } from './hooks.ts'
import { SentText } from './sent-list.tsx'

function Evidence({ point, children }: { point: TimelinePoint; children: ReactNode }): ReactNode {
  const t = useText()
  const name = useName()
  const biasName = useBiasName()
  const { step, gate, valence, note, biases, warnings, turnings } = point
  const raised = BIASES.flatMap(bias => (biases[bias] ? [{ bias, ...biases[bias] }] : []))
  return (
    <div className="dm-card dy-evidence" role="status">
      <div className="dm-row dy-evidence-head">
        <strong>{t('step', { n: step })}</strong>
        <span className="dm-grow dm-muted">
          {t(`gate-${gate}`)} · {t('valenceAt', { valence })}
        </span>
        {children}
      </div>
      <p className="dm-text dy-note">{note || t('paused')}</p>
      {raised.map(({ bias, level, evidence, cause }) => (
        <p key={bias} className="dm-text">
          <strong>
            {warnings.includes(bias) && '⚠ '}
            {biasName(bias, cause).title}
          </strong>{' '}
          <span className="dm-muted dm-small">{t('level', { level })}</span>
          <br />
          <EvidenceText text={evidence} />
        </p>
      ))}
      {point.sent?.map((sent, index) => (
        <SentText key={index} sent={sent} step={step} />
      ))}
      {raised.length === 0 && <p className="dm-muted">{t('noBias')}</p>}
      {turnings.map(({ affliction, status }) => (
        <p key={affliction}>
          <strong>{t('turning')}</strong> {name(namesOf(affliction))} · {t(status)}
        </p>
      ))}
    </div>
  )
}

/** The chart, and the evidence of the picked step. With none picked it follows the latest. */
export function History({ points, threshold }: { points: TimelinePoint[]; threshold: number }): ReactNode {
  const t = useText()
  const [pickedStep, setPickedStep] = useState<number>()
  const found = points.findIndex(({ step }) => step === pickedStep)
  const picked = found < 0 ? points.length - 1 : found
  const point = points[picked]
  return (
    <>
      <Chart
        points={points}
        threshold={threshold}
        picked={picked}
        onPick={index => setPickedStep(points[index]?.step)}
      />
      {point && (
        <Evidence point={point}>
          {found < 0 ? (
            <span className="dm-muted dm-small">{t('chartHint')}</span>
          ) : (
            <Button size="sm" onClick={() => setPickedStep(undefined)}>
              {t('followLatest')}
            </Button>
          )}
        </Evidence>
      )}
    </>
  )
}
