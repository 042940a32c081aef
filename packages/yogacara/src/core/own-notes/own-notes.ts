// Notices an agent that takes its own notes as evidence.
import { baseName, holdsFile } from '../calls/paths.ts'
import type { Act } from '../calls/types.ts'
import type { Ledger } from '../ledger.ts'
import { type Finding, finding, type Judgement, SIGN } from '../manas/causes.ts'
import { fold, inAnyLanguage, quote, sentencesOf } from '../prose.ts'
import { en } from './en.ts'
import { zh } from './zh.ts'

const SAYS = inAnyLanguage(en, zh)
const READS_FOR_SIGN = 3

export interface Notes {
  /** The note that the agent read last, and how often since it looked at anything else. */
  file: string
  reads: number
  /** The user's request is about documents, so reading them is the work. */
  isTask: boolean
}

export function hearTask(notes: Notes, text: string): void {
  notes.reads = 0
  // "Go on" keeps the task that was set before.
  notes.isTask = SAYS.documents.test(fold(text.slice(0, 2000))) || (notes.isTask && text.length < 40)
}

export function judgeNoteRead(notes: Notes, { created }: Ledger, act: Act): Judgement {
  const [file, ...others] = act.reads
  if (file && others.length === 0 && /\.(?:md|txt)$/i.test(file) && holdsFile(created, file) && !notes.isTask) {
    notes.reads = notes.file === baseName(file) ? notes.reads + 1 : 1
    notes.file = baseName(file)
    return notes.reads < READS_FOR_SIGN
      ? undefined
      : finding(SIGN, 'notes-reread', { file: notes.file, times: notes.reads })
  }
  if (!file && act.kind !== 'search' && !act.execution && act.edits.length === 0) return undefined
  notes.reads = 0
  return 'over'
}

/** A warning when a conclusion names the notes as its ground, or follows only rereading them. */
export function judgeCitation({ file, reads }: Notes, text: string): Finding | undefined {
  if (reads === 0) return undefined
  const cited = sentencesOf(text).find(
    ({ folded }) => SAYS.cites.test(folded) || (reads >= READS_FOR_SIGN && SAYS.concludes.test(folded)),
  )
  return cited && finding(0.6, 'notes-cited', { file, quote: quote(cited.text) })
}
