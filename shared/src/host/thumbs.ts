import { fields, list, number, string } from '../events/fields.ts'
import type { FeedbackEvent, SessionInfo } from '../events/types.ts'
import type { Log } from './log.ts'
import type { HostContext } from './types.ts'

/** The host sends a session's whole list of thumbs on each change, so only the ones newer than `since` count. */
export function observeThumbs(
  ctx: HostContext,
  log: Log,
  receive: (session: SessionInfo, thumb: FeedbackEvent) => void,
): void {
  let since = Date.now()
  ctx.on('domain/changed', (change: unknown) => {
    const { domain, key, value } = fields(change)
    if (domain !== 'message_feedback') return
    const cwd = string(fields(fields(value).session).cwd)
    const session: SessionInfo = { id: string(key) ?? '', cwd, isSubagent: false, logVersion: 0 }
    const fresh = list(fields(value).items)
      .map(fields)
      .filter(item => (number(item.updatedAt) ?? 0) > since)
    for (const { rating, note, updatedAt } of fresh) {
      const time = number(updatedAt) ?? since
      since = Math.max(since, time)
      if (rating !== 'positive' && rating !== 'negative') continue
      const thumb: FeedbackEvent = { kind: 'feedback', seq: 0, time, rating, text: string(note) ?? '' }
      log.guard('reading a thumb', () => receive(session, thumb))
    }
  })
}
