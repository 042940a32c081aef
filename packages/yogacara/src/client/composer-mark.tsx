import { WarningIcon } from '@dsh-mind/shared/client/icons'
import type { SlotProps } from '@dsh-mind/shared/client/shell'
import type { ReactNode } from 'react'
import { useQuery, useText } from './hooks.ts'

/** The host has no call that opens a session's tab. */
function openTab(label: string): void {
  const tab = [...document.querySelectorAll<HTMLElement>('[role=tab]')].find(each => each.textContent === label)
  tab?.click()
  tab?.focus()
}

/** Shows only while a warning is up. */
export function ComposerMark({ sessionId = '' }: SlotProps): ReactNode {
  const t = useText()
  const { data: warnings = [], problem } = useQuery('warnings', { sessionId })
  if (problem || warnings.length === 0) return null
  const details = warnings.map(({ title, evidence }) => `${title}: ${evidence}`).join('\n')
  return (
    <span className="dy-mark" role="status" aria-label={`${t('warning')}. ${details}`}>
      <button type="button" title={`${details}\n${t('openTab')}`} onClick={() => openTab(t('title'))}>
        <WarningIcon size={14} />
        <span>{warnings[0]?.title}</span>
        {warnings.length > 1 && `+${warnings.length - 1}`}
      </button>
    </span>
  )
}
