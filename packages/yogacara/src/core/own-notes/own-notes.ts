// Notices an agent that takes its own notes as evidence.
import { baseName, holdsFile } from '../calls/paths.ts'
import type { Act } from '../calls/types.ts'
import type { Ledger } from '../ledger.ts'
import { countBucket } from '../manas/buckets.ts'
import { CALM, type Reading } from '../manas/types.ts'
import { inAnyLanguage, quote, sentencesOf } from '../prose.ts'
import { en } from './en.ts'
import { zh } from './zh.ts'

const SAYS = inAnyLanguage(en, zh)

/** The note that the agent has read since it last looked at anything else. */
export interface Notes {
  file: string
  reads: number
}

export function judgeNoteRead(notes: Notes, { created }: Ledger, act: Act): Reading | undefined {
  const path = act.reads.find(file => /\.(?:md|txt)$/i.test(file) && holdsFile(created, file))
  if (path) {
    if (notes.reads++ === 0) notes.file = baseName(path)
    const evidence = `read its own \`${notes.file}\` ${countBucket(notes.reads)} without looking at the source`
    return notes.reads < 3 ? undefined : { level: 0.55, evidence }
  }
  const movesOn = act.reads[0] || act.kind === 'search' || act.execution || act.edits.some(edit => edit.role === 'doc')
  if (!movesOn || notes.reads === 0) return undefined
  notes.reads = 0
  return CALM
}

export function judgeCitation({ file, reads }: Notes, text: string): Reading | undefined {
  const cited = reads > 0 ? sentencesOf(text).find(({ folded }) => SAYS.cites.test(folded)) : undefined
  return cited && { level: 0.6, evidence: `said ${quote(cited.text)} after reading only its own \`${file}\`` }
}
