// The CLI prints an add's reply to a file and not to a pipe. If dsh is killed and the CLI finishes alone,
// the next sender finds the reply there, and does not send the turn again.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { explainFault } from '@dsh-mind/shared/storage/faults'
import { readBoundedFile } from '@dsh-mind/shared/storage/read-file'
import type { QueuedTurn } from '../core/types.ts'

const MAX_BYTES = 16 * 2 ** 20
/** Taken beforehand, so that a full disk stops the send and not the reply to it. */
const RESERVED_BYTES = 16_384

/** Use it only while holding the sender's lock. */
export interface Receipt {
  /** What the CLI printed when it last sent this very turn, or ''. */
  read(turn: QueuedTurn): string
  /** Starts a new receipt, and gives `send` the descriptor to print to. */
  record<T>(turn: QueuedTurn, send: (descriptor: number) => Promise<T>): Promise<T>
  discard(): void
}

/** Ids start again in a new file, so the content is part of it. */
function headerOf({ id, messages }: QueuedTurn): string {
  return `${id} ${createHash('sha256').update(JSON.stringify(messages)).digest('hex')}\n`
}

export function createReceipt(file: string): Receipt {
  const discard = (): void => fs.rmSync(file, { force: true })

  function start(header: string): number {
    let descriptor: number | undefined
    try {
      // A new file, since an orphaned CLI may still write to the old one.
      discard()
      fs.writeFileSync(file, header + ' '.repeat(RESERVED_BYTES), { mode: 0o600 })
      descriptor = fs.openSync(file, 'r+')
      fs.writeSync(descriptor, header)
      return descriptor
    } catch (error) {
      if (descriptor !== undefined) fs.closeSync(descriptor)
      throw explainFault(file, error)
    }
  }

  return {
    discard,
    read(turn) {
      const size = fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0
      if (size === 0 || size > MAX_BYTES) return ''
      const [text, header] = [readBoundedFile(file, MAX_BYTES).toString(), headerOf(turn)]
      return text.startsWith(header) ? text.slice(header.length).trim() : ''
    },
    async record(turn, send) {
      const descriptor = start(headerOf(turn))
      try {
        return await send(descriptor)
      } finally {
        fs.closeSync(descriptor)
      }
    },
  }
}
