import { type BrowserContext, browserHalf } from '@dsh-mind/shared/client/shell'
import { MemoryPage, NoticeBadge } from './page.tsx'
import { words } from './words.ts'

export const apply: (ctx: BrowserContext) => void = browserHalf({
  plugin: 'mindmemos',
  command: '/mindmemos',
  words,
  styles: '.dm-memory-search > :first-child { flex: 1; } .dm-memory-row > button { flex: none; }',
  entries: [
    { slot: 'settings.section', order: 62, label: 'title', view: MemoryPage },
    { slot: 'sidebar.footer.action', order: 62, view: NoticeBadge },
  ],
})
