import type { Language } from '../messages/phrase.ts'

/** The system's language for a person. Output that a program reads stays English. */
export const terminalLanguage = (): Language =>
  process.stdout.isTTY && new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en'
