import { stillStands } from '../core/retry.ts'
import type { Fault } from '../core/types.ts'
import type { Parts } from './deps.ts'

/** Tells later processes of a silent server, so that each headless run does not wait out the deadline again. */
export interface OutageNote {
  /** The timeout that a recent run with these options ended on. */
  recent(): Fault | undefined
  /** Only a timeout is kept. A quick fault costs little to meet again, so like a success it clears the note. */
  update(fault?: Fault): void
}

export function createOutageNote({ options, file, health }: Parts): OutageNote {
  const { cli, recallTimeoutMs } = options
  const saved = () => health.withFile(() => file.notes.latest('outage'))
  return {
    recent() {
      const outage = saved()
      if (outage?.cli !== cli || outage.recallTimeoutMs < recallTimeoutMs) return undefined
      if (!stillStands(outage.at, Date.now())) return undefined
      return { kind: 'timeout', detail: `no answer in ${outage.recallTimeoutMs} ms in a recent run` }
    },
    update(fault) {
      const outage = fault?.kind === 'timeout' ? { cli, recallTimeoutMs, at: Date.now() } : null
      if (outage || saved()) health.withFile(() => file.notes.saveLatest('outage', outage))
    },
  }
}
