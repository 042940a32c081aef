import { type BrowserContext, browserHalf } from '@dsh-mind/shared/client/shell'
import { MemoryPage, NoticeBadge } from './page.tsx'
import { PauseSwitch } from './pause-switch.tsx'
import { words } from './words.ts'

export const apply: (ctx: BrowserContext) => void = browserHalf({
  plugin: 'mindmemos',
  command: '/mindmemos',
  words,
  styles: `.dm-memory-search > :first-child, .dm-memory-input { flex: 1 1 160px; min-width: 0; }
    .dm-memory-row > .dm-grow { flex-basis: 180px; } .dm-memory-row > button { flex: none; }
    .dm-memory-search input::placeholder { color: inherit; opacity: 0.6; }
    .dm-memory-choice { max-width: min(180px, 100%); text-overflow: ellipsis; }`,
  entries: [
    { slot: 'settings.section', order: 62, label: 'title', view: MemoryPage },
    { slot: 'conversation.input.dock', order: 62, view: PauseSwitch },
    { slot: 'sidebar.footer.action', order: 62, view: NoticeBadge },
  ],
})
