import { browserHalf } from '@dsh-mind/shared/client/shell'
import { ComposerMark } from './composer-mark.tsx'
import { NoticeBadge } from './notices.tsx'
import { SeedsPage } from './seeds-page.tsx'
import { SessionTab } from './session-tab.tsx'
import { styles } from './styles.ts'
import { words } from './words.ts'

export const apply = browserHalf({
  plugin: 'yogacara',
  command: '/self',
  words,
  styles,
  entries: [
    { slot: 'conversation.view', order: 50, label: 'title', view: SessionTab },
    { slot: 'conversation.input.left', order: 50, view: ComposerMark },
    { slot: 'settings.section', order: 51, label: 'title', view: SeedsPage },
    { slot: 'sidebar.footer.action', order: 51, view: NoticeBadge },
  ],
})
