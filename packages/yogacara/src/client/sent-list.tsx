import { Empty, LongList } from '@dsh-mind/shared/client/components'
import type { ReactNode } from 'react'
import type { Sent } from '../core/sent.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import { useText } from './hooks.ts'

export function SentText({ sent, step }: { sent: Sent; step: number }): ReactNode {
  const t = useText()
  const time = new Date(sent.at).toLocaleString(t('language'), { dateStyle: 'medium', timeStyle: 'medium' })
  return (
    <details>
      <summary>
        {t(`sent-${sent.kind}`)} <span className="dm-muted dm-small">{t('sentWhen', { step, time })}</span>
      </summary>
      <pre className="dm-code">{sent.text || t('paused')}</pre>
    </details>
  )
}

/** Each text that went to the model, the latest first. */
export function SentList({ points }: { points: TimelinePoint[] }): ReactNode {
  const t = useText()
  const all = points.flatMap(({ step, sent = [] }) => sent.map((each, index) => ({ step, each, index }))).reverse()
  if (all.length === 0) return <Empty>{t('nothingSent')}</Empty>
  return (
    <LongList items={all}>
      {({ step, each, index }) => (
        <li key={`${step} ${index}`}>
          <SentText sent={each} step={step} />
        </li>
      )}
    </LongList>
  )
}
