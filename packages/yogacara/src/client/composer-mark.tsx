import { WarningIcon } from '@dsh-mind/shared/client/icons'
import type { SlotProps } from '@dsh-mind/shared/client/shell'
import type { ReactNode } from 'react'
import { BIAS_NAMES } from '../core/names.ts'
import { useName, useQuery, useText } from './hooks.ts'

/** Shows only while a warning is up. */
export function ComposerMark({ sessionId = '' }: SlotProps): ReactNode {
  const t = useText()
  const name = useName()
  const { data: warnings = [], problem } = useQuery('warnings', { sessionId })
  if (problem || warnings.length === 0) return null
  const details = warnings.map(({ bias, evidence }) => `${name(BIAS_NAMES[bias])}: ${evidence}`).join('\n')
  return (
    <span className="dy-mark" role="status" title={details} aria-label={`${t('warning')}. ${details}`}>
      <WarningIcon size={14} />
      <span>{warnings.map(({ bias }) => name(BIAS_NAMES[bias])).join(' · ')}</span>
    </span>
  )
}
