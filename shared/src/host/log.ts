import { say } from '../messages/host.ts'
import { type Language, phraseOf, render, type Text } from '../messages/phrase.ts'
import { excerpt } from '../text/excerpt.ts'
import type { HostContext } from './types.ts'

const MAX_LINE_CHARS = 1000
const MAX_NOTICES = 20

export interface Notice {
  key: string
  text: string
  at: number
}

/** Lines go to stderr, masked and in English, and never to the model. */
export interface Log {
  info(text: Text): void
  warn(text: Text): void
  /** Reports a standing fault once, and keeps it for the status command and the page until `resolve`. */
  notice(key: string, text: Text): void
  resolve(key: string): void
  notices(language?: Language): Notice[]
  /** Runs `work`, and turns a throw into one notice per cause. */
  guard<T>(what: Text, work: () => T): T | undefined
  /** One notice per cause, however many hooks it fails. */
  failure(what: Text, error: unknown): void
}

const printable = (text: Text, language?: Language): string => excerpt(render(text, language), MAX_LINE_CHARS)

export function createLog(name: string, ctx?: Pick<HostContext, 'logger'>): Log {
  const standing = new Map<string, { text: Text; at: number }>()

  function write(level: 'info' | 'warn', text: Text): void {
    const line = `[${name}] ${printable(text)}`
    // Shipped profiles print nothing from the host's logger. Unlike a bare write, console survives a closed pipe.
    console.error('%s', line)
    ctx?.logger?.[level]('%s', line)
  }

  const log: Log = {
    info: text => write('info', text),
    warn: text => write('warn', text),
    notice(key, text) {
      const known = standing.get(key)
      standing.set(key, { text, at: known?.at ?? Date.now() })
      if (known) return
      if (standing.size > MAX_NOTICES) standing.delete(standing.keys().next().value ?? '')
      write('warn', text)
    },
    resolve: key => void standing.delete(key),
    notices: language => [...standing].map(([key, { text, at }]) => ({ key, text: printable(text, language), at })),
    failure: (what, error) => log.notice(printable(phraseOf(error)), say.failed({ what, cause: phraseOf(error) })),
    guard(what, work) {
      try {
        return work()
      } catch (error) {
        log.failure(what, error)
        return undefined
      }
    },
  }
  return log
}
