import { Badge } from '@dsh-mind/shared/client/components'
import { browserHalf, type SlotProps, useWords } from '@dsh-mind/shared/client/shell'
import type { ReactNode } from 'react'
import { useQuery } from './api.ts'
import { HabitsPage } from './page.tsx'
import { type Word, words } from './words.ts'

const styles = `
.dh-rule { font-weight: 500; }
.dm-field.dh-scope { max-width: 240px; padding: 2px 4px; color: var(--dsw-alias-label-secondary); text-overflow: ellipsis; }
.dm-grow.dh-wide { min-width: min(220px, 100%); }
form > .dm-field.dh-scope { max-width: min(200px, 100%); padding: 6px 4px; }
.dh-buttons[hidden], .dh-saved:empty { display: none; }
.dh-saved { font-weight: 500; }
.dh-tag { padding: 2px 8px; border-radius: 6px; color: var(--dsw-alias-label-secondary); background: var(--dsw-alias-interactive-bg-hover); }
.dh-step { color: var(--dsw-alias-label-primary); background: var(--dsw-alias-state-business-tertiary); }
.dh-habits textarea { field-sizing: content; min-height: 58px; }
.dh-id { margin-inline-start: auto; font-family: var(--ds-font-family-code); }
.dh-quote { margin: 6px 0 0; padding-inline-start: 10px; color: var(--dsw-alias-label-secondary);
  border-inline-start: 2px solid var(--dsw-alias-border-l3); }
.dh-guard { padding: 8px 12px; border-radius: 8px; background: var(--dsw-alias-interactive-bg-hover); }
.dh-guard code { font-family: var(--ds-font-family-code); font-weight: 600; }
.dh-replaces, .dh-returns[data-any='true'] { padding-inline-start: 8px; color: var(--dsw-alias-label-primary);
  border-inline-start: 2px solid var(--dsw-alias-state-warn-label); }
.dm-page .dh-habits:focus-visible { outline: none; }
`

function WaitingCount({ wide }: SlotProps): ReactNode {
  const t = useWords<Word>()
  const { waiting = 0, notices = 0 } = useQuery('counts', {}).data ?? {}
  return (
    <Badge
      label={t(waiting > 0 ? 'badge' : 'badgeFault')}
      count={waiting || notices}
      isFault={notices > 0}
      wide={wide}
      title={t('title')}
    >
      <HabitsPage />
    </Badge>
  )
}

export const apply = browserHalf<Word>({
  plugin: 'habit',
  command: '/habit',
  words,
  styles,
  entries: [
    { slot: 'settings.section', order: 50, label: 'title', view: HabitsPage },
    { slot: 'sidebar.footer.action', order: 50, view: WaitingCount },
  ],
})
