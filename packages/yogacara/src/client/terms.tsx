import type { ReactNode } from 'react'
import { BIASES } from '../core/manas/types.ts'
import { useBiasName, useText } from './hooks.ts'

const TERMS = ['steps', 'valence', 'biases', 'extraStep', 'turning', 'seed'] as const

export function Terms(): ReactNode {
  const t = useText()
  const biasName = useBiasName()
  const rows = [
    ...BIASES.map(bias => [`${biasName(bias).title} (${biasName(bias).classical})`, t(`means-${bias}`)]),
    ...TERMS.map(term => [t(term), t(`means-${term}`)]),
  ]
  return (
    <details>
      <summary>{t('terms')}</summary>
      <dl className="dy-terms">
        {rows.map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd className="dm-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  )
}
