import { messageOf } from '../text/errors.ts'
import { excerpt } from '../text/excerpt.ts'
import type { HostContext } from './types.ts'

const MAX_LINE_CHARS = 1000
const MAX_NOTICES = 20

export interface Notice {
  key: string
  text: string
  at: number
}

/** Lines go to stderr, masked, and never to the model. */
export interface Log {
  info(text: string): void
  warn(text: string): void
  /** Reports a standing fault once, and keeps it for the status command and the page until `resolve`. */
  notice(key: string, text: string): void
  resolve(key: string): void
  notices(): Notice[]
  /** Runs `work`, and turns a throw into one notice per cause. */
  guard<T>(what: string, work: () => T): T | undefined
  /** One notice per cause, however many hooks it fails. */
  failure(what: string, error: unknown): void
}

const printable = (text: string): string => excerpt(text, MAX_LINE_CHARS)

export function createLog(name: string, ctx?: Pick<HostContext, 'logger'>): Log {
  const standing = new Map<string, Notice>()

  function write(level: 'info' | 'warn', text: string): void {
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
      standing.set(key, { key, text: printable(text), at: known?.at ?? Date.now() })
      if (known) return
      if (standing.size > MAX_NOTICES) standing.delete(standing.keys().next().value ?? '')
      write('warn', text)
    },
    resolve: key => void standing.delete(key),
    notices: () => [...standing.values()],
    failure: (what, error) => log.notice(printable(messageOf(error)), `${what} failed: ${messageOf(error)}`),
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
