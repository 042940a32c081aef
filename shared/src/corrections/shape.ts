import type { Clauses } from './clauses.ts'

export interface Message {
  clauses: Clauses
  first: boolean
  previous: string
}

interface Shape {
  points: number
  fits: (message: Message) => boolean
}

/** A Chinese character says about as much as three letters. */
function size({ clauses }: Message): number {
  return clauses.all.length + 2 * (clauses.all.match(/[\u4e00-\u9fff]/g)?.length ?? 0)
}

/** There is usually nothing to object to yet. A session can carry on an earlier one, so this is no veto. */
export const opensSession: Shape = { points: -10, fits: message => message.first }

/** The longer a message, the more cues it holds by chance. */
export const long: Shape = { points: -3, fits: message => size(message) > 250 }

export const veryLong: Shape = { points: -2, fits: message => size(message) > 500 }

export const endsInQuestion: Shape = { points: -2, fits: ({ clauses }) => /[?吗]$/.test(clauses.all) }
