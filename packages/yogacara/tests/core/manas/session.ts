import { createActMemory, readAct } from '../../../src/core/calls/read-act.ts'
import { createManas, extraStepReason, readManas } from '../../../src/core/manas/manas.ts'
import { observeManas } from '../../../src/core/manas/observe.ts'

const stamp = { seq: 0, time: 0 }

export const message = (text, author = 'human') => ({ kind: 'message', ...stamp, id: '', author, text })
export const correction = text => ({ ...message(text), isCorrection: true })
export const says = text => ({ kind: 'assistant', ...stamp, id: '', text, calls: [], interrupted: false })
export const saysAndGoesOn = text => ({ ...says(text), calls: [{ callId: '', name: 'bash', arguments: '{}' }] })
export const turnEnd = { kind: 'turn-end', ...stamp, turn: 1, reason: 'completed' }

export const lines = count => Array.from({ length: count }, (_, index) => `step${index}()`).join('\n')

export const repeat = (count, round) => Array.from({ length: count }, (_, index) => round(index)).flat()

/** A different word for each number, since digits alone do not make an output new. */
export const word = index => String(index).replace(/\d/g, digit => 'bcdfghjklm'.charAt(Number(digit)))

/** Plays events through a fresh manas. `history` holds the warnings after each of them. */
export function play(events, options?, cwd?) {
  const memory = createActMemory(cwd)
  const manas = createManas(options)
  const history = events.map(event => {
    const act = event.kind === 'tool' || event.kind === 'job-end' ? readAct(memory, event) : undefined
    observeManas(manas, event, { act, isCorrection: event.isCorrection })
    const warned = Object.entries(readManas(manas)).filter(([, { level }]) => level >= 0.5)
    return Object.fromEntries(warned.map(([bias, { evidence }]) => [bias, evidence]))
  })
  return {
    memory,
    manas,
    history,
    warnings: history.at(-1),
    everWarned: [...new Set(history.flatMap(Object.keys))],
    kinds: Object.values(readManas(manas)).flatMap(({ level, cause }) => (level >= 0.5 ? cause.kind : [])),
    unbacked: extraStepReason(manas)?.reading.evidence,
  }
}
