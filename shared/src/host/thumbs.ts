// The thumbs that do not come as live session events: all of them on old hosts, and those of an unloaded session.
import { fields, list, number, string } from '../events/fields.ts'
import { readSessionHeader } from '../events/message.ts'
import { readSessionEvent, readThumb } from '../events/session-event.ts'
import type { FeedbackEvent, SessionInfo } from '../events/types.ts'
import { say } from '../messages/host.ts'
import type { Log } from './log.ts'
import type { HostContext } from './types.ts'

export function observeThumbs(
  ctx: HostContext,
  log: Log,
  receive: (session: SessionInfo, thumb: FeedbackEvent) => void,
): void {
  // An old host sends a session's whole list of thumbs on each change, so only the newer ones count.
  let since = Date.now()
  ctx.on('domain/changed', (change: unknown) => {
    const { domain, key, value } = fields(change)
    if (domain !== 'message_feedback') return
    const session = readSessionHeader(fields(value).session, string(key))
    const fresh = list(fields(value).items)
      .map(fields)
      .filter(item => (number(item.updatedAt) ?? 0) > since)
    for (const item of fresh) {
      const time = number(item.updatedAt) ?? since
      since = Math.max(since, time)
      const thumb = readThumb(item, { seq: 0, time })
      if (thumb) log.guard(say.readingThumb(), () => receive(session, thumb))
    }
  })
  ctx.on('feedback/committed', (inspection: unknown) => {
    log.guard(say.readingThumb(), () => {
      const { meta, events } = fields(inspection)
      const session = readSessionHeader(meta)
      const event = readSessionEvent(list(events).at(-1), session)
      if (event?.kind === 'feedback') receive(session, event)
    })
  })
}
