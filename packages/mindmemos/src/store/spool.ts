// A turn that ends while the file is being rewritten waits in a file of its own, so that an exit does not lose it.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { parseFields } from '@dsh-mind/shared/events/fields'
import { writeAtomically } from '@dsh-mind/shared/storage/atomic-write'
import { withLock } from '@dsh-mind/shared/storage/lock'
import { readBoundedFile } from '@dsh-mind/shared/storage/read-file'
import type { Destination, TurnLabels, TurnMessage } from '../core/types.ts'

/** The name holds the format, so a later one is left alone. */
const NAME = /^unsaved-1-[\d-]+[\da-f-]{36}\.json$/
const MAX_BYTES = 16 * 2 ** 20

export interface UnsavedTurn {
  labels: TurnLabels
  messages: TurnMessage[]
  destination?: Destination
}

export interface Spool {
  put(turn: UnsavedTurn): void
  /** Hands each waiting turn to `save`, oldest first, and deletes it unless that throws. */
  drain(save: (turn: UnsavedTurn) => void): void
}

export function createSpool(folder: string): Spool {
  let count = 0
  const waiting = (): string[] => (fs.existsSync(folder) ? fs.readdirSync(folder).filter(name => NAME.test(name)) : [])
  return {
    put(turn) {
      const name = `unsaved-1-${Date.now()}-${String(count++).padStart(6, '0')}-${randomUUID()}.json`
      const file = path.join(folder, name)
      // No flush, which would hold up dsh for as long as the rewrite keeps the disk busy.
      writeAtomically(file, JSON.stringify(turn), 0o600, false)
    },
    drain(save) {
      if (waiting().length === 0) return
      withLock(path.join(folder, 'unsaved'), () => {
        for (const name of waiting().sort()) {
          const turn = parseFields(readBoundedFile(path.join(folder, name), MAX_BYTES).toString())
          // A power cut can leave a file without its content.
          if (turn.messages) save(turn as unknown as UnsavedTurn)
          fs.rmSync(path.join(folder, name))
        }
      })
    },
  }
}
