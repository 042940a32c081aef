import type { CompactionEvent } from '@dsh-mind/shared/events/types'
import { digest } from '@dsh-mind/shared/text/digest'
import type { Passage } from './search/types.ts'
import type { Hit } from './types.ts'

const MAX_SHOWN = 1000

/** What we know of one session. It holds no text, so forgetting a memory never has to touch it. */
export interface SessionRecord {
  paused: boolean
  /** The model no longer sees the log up to this position. */
  compactedSeq: number
  /** The fingerprint of each hit that is in context, with its banner's position. */
  shown: [string, number][]
  /** A fork starts with its parent's log, up to `seq`. */
  fork?: { parentId: string; seq: number }
}

export const NEW_SESSION: SessionRecord = { paused: false, compactedSeq: -1, shown: [] }

/** Equal for two hits that say the same, whatever their ids. */
export function fingerprint(text: string): string {
  const plain = text.toLowerCase().replace(/\s+/g, ' ').trim()
  return `${plain.length}.${(digest(plain) >>> 0).toString(36)}`
}

export function withShown(record: SessionRecord, hits: Hit[], seq: number): SessionRecord {
  const added = hits.map((hit): [string, number] => [fingerprint(hit.memory), seq])
  return { ...record, shown: [...record.shown, ...added].slice(-MAX_SHOWN) }
}

export function afterCompaction(record: SessionRecord, { seq, removedSeqs }: CompactionEvent): SessionRecord {
  if (!removedSeqs) return { ...record, compactedSeq: seq, shown: [] }
  const removed = new Set(removedSeqs)
  const compactedSeq = removedSeqs.reduce((latest, position) => Math.max(latest, position), record.compactedSeq)
  return { ...record, compactedSeq, shown: record.shown.filter(([, position]) => !removed.has(position)) }
}

export function forkOf(parent: SessionRecord, parentId: string, seq: number): SessionRecord {
  const shown = parent.shown.filter(([, position]) => position < seq)
  return { paused: parent.paused, compactedSeq: Math.min(parent.compactedSeq, seq), shown, fork: { parentId, seq } }
}

/** Whether the model of session `id` can still see a stored message where it was said. */
export function isInContext(id: string, record: SessionRecord, said: Passage): boolean {
  if (said.seq === null || said.seq <= record.compactedSeq) return false
  return said.sessionId === id || (said.sessionId === record.fork?.parentId && said.seq < record.fork.seq)
}

export function notYetShown(record: SessionRecord, hits: Hit[]): Hit[] {
  const shown = new Set(record.shown.map(([print]) => print))
  return hits.filter(hit => !shown.has(fingerprint(hit.memory)))
}

/** Takes from each list in turn, since their ranks cannot be compared. */
export function mergeHits(local: Hit[], server: Hit[], topK: number): Hit[] {
  const all = Array.from({ length: topK }, (_, rank) => [local[rank] ?? [], server[rank] ?? []]).flat(2)
  const prints = all.map(hit => fingerprint(hit.memory))
  return all.filter((hit, index) => prints.indexOf(fingerprint(hit.memory)) === index).slice(0, topK)
}
