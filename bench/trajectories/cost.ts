import type { MindEvent } from '@dsh-mind/shared/events/types'
import { createActMemory, readAct } from '../../packages/yogacara/src/core/calls/read-act.ts'
import { createManas, readManas } from '../../packages/yogacara/src/core/manas/manas.ts'
import { observeManas } from '../../packages/yogacara/src/core/manas/observe.ts'
import { type Measure, median, times } from '../kit/report.ts'

const ROUNDS = 5

function timeOf(work: () => void): number {
  return median(
    Array.from({ length: ROUNDS }, () => {
      const start = process.cpuUsage()
      work()
      return process.cpuUsage(start).user / 1000
    }),
  )
}

/** What detection alone costs, over all the runs played as one long session. */
export function measureCost(events: MindEvent[]): Measure[] {
  const results = events.filter(({ kind }) => kind === 'tool').length
  const state = { acts: createActMemory(), manas: createManas() }
  const observe = (event: MindEvent): void => {
    const act = event.kind === 'tool' ? readAct(state.acts, event) : undefined
    observeManas(state.manas, event, { act })
    if (act) readManas(state.manas)
  }
  const detecting = timeOf(() => events.forEach(observe))
  const copying = timeOf(() => events.forEach(event => JSON.parse(JSON.stringify(event))))

  let largest = 0
  for (const event of events) {
    observe(event)
    if (event.kind === 'tool') largest = Math.max(largest, JSON.stringify(state).length)
  }
  return [
    { name: 'CPU time per tool result, with the text around it', value: `${(detecting / results).toFixed(3)} ms` },
    { name: 'The same, against writing and parsing the events as JSON', value: times(detecting / copying, 1) },
    { name: `Largest state in a session of ${results} steps`, value: `${(largest / 1000).toFixed(1)} kB` },
  ]
}
