import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import { isBlank } from './clean.ts'
import { sliceText } from './search/passages.ts'
import { bytesOf, type TurnLimits } from './turn.ts'
import type { MemoryMessage } from './types.ts'

/** In JSON a character takes six bytes at most, and the rest of a message well under this many. */
const WORST_BYTES_PER_CHAR = 6
const ENVELOPE_BYTES = 400

function splitIfLong(message: MemoryMessage, maxBytes: number): MemoryMessage[] {
  if (bytesOf(message) < maxBytes) return [message]
  const length = Math.floor((maxBytes - ENVELOPE_BYTES) / WORST_BYTES_PER_CHAR)
  return sliceText(message.content, length).map(content => ({ ...message, content }))
}

/** Masks messages that a caller asked us to keep, and groups them into turns within the limits. Nothing is cut. */
export function toBatches(messages: MemoryMessage[], limits: TurnLimits): MemoryMessage[][] {
  const pieces = messages
    .flatMap(message => splitIfLong({ ...message, content: maskSecrets(message.content) }, limits.maxTurnBytes))
    .filter(({ content }) => !isBlank(content))
  const batches: MemoryMessage[][] = []
  let room = 0
  for (const piece of pieces) {
    const size = bytesOf(piece)
    const batch = batches.at(-1)
    if (batch && size <= room && batch.length < limits.maxConversationMessages) batch.push(piece)
    else {
      batches.push([piece])
      room = limits.maxTurnBytes - 1
    }
    room -= size
  }
  return batches
}
