// Searches the file: by time when the query asks for earlier work, and otherwise by subject.
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { type Query, wholeQuery } from '../core/query.ts'
import { type Period, periodIn } from '../core/resume/dates.ts'
import { resumeIntentOf } from '../core/resume/intent.ts'
import { cue } from '../core/search/language.ts'
import { probeOf } from '../core/search/probe.ts'
import { MAX_QUESTION_CHARS, readQuery } from '../core/search/reading.ts'
import type { Hit } from '../core/types.ts'
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { openIndexes } from '../store/conclusion-index.ts'
import { bySubject, type Sources } from './by-subject.ts'
import type { Closest } from './meaning.ts'
import { recentWork } from './recent-work.ts'
import type { Request, Retriever } from './retriever.ts'

export interface LocalDeps extends Pick<Sources, 'nameOf'> {
  /** Runs `work` on one snapshot of the file. Undefined when the file cannot be read. */
  read(work: (file: Connection) => Hit[]): Hit[] | undefined
  /** Waits, within a deadline, for the indexes. With a probe, also for the model, if there is one. */
  prepare(probe: string | undefined, request: Request): Promise<Closest | undefined>
  /** False when turns leave the file for a server, so that it cannot tell what the latest work was. */
  keepsAllTurns: boolean
}

const DATE_WORD = cue('dateWord')

/** The date library is loaded by the first prompt that may name a date. */
async function periodOf({ text }: Query): Promise<Period | undefined> {
  if (text.length > MAX_QUESTION_CHARS || !DATE_WORD.test(toSimplified(text))) return undefined
  const languages = await Promise.all([import('chrono-node/en'), import('chrono-node/zh/hans')])
  return periodIn(toSimplified(text), Date.now(), (words, now) =>
    languages.flatMap(({ casual }) => casual.parse(words, now)),
  )
}

export function localRetriever(deps: LocalDeps): Retriever {
  return async request => {
    const { query, scope } = request
    const period = await periodOf(query)
    const asked = deps.keepsAllTurns ? resumeIntentOf(query.text, period) : undefined
    // In a session that is under way, "continue" and "what is left?" are about that session. In a search, "resume" is a word.
    const applies = query.unasked ? asked?.looksBack || !query.isUnderWay : asked?.asks
    const intent = applies ? asked : undefined
    const reading = readQuery(query, period)
    const closest = await deps.prepare(asked?.isBare ? undefined : probeOf(wholeQuery(query), reading), request)

    function search(file: Connection): Hit[] {
      const indexes = openIndexes(file, scope)
      const onSubject = (): Hit[] => bySubject({ ...indexes, file, closest, nameOf: deps.nameOf }, request, reading)
      if (!intent) return asked?.isBare && query.unasked ? [] : onSubject()
      const byTime = (sessionId?: string): Hit[] => recentWork(file, indexes.home, request, intent, period, sessionId)
      if (intent.isBare) return byTime()
      const hits = onSubject()
      const [best] = hits
      if (!best) return intent.asks && (period || intent.resumes) ? byTime() : []
      // "Go on with the importer" also needs to know where that work stopped.
      const end =
        intent.resumes && query.unasked && best.project === undefined ? byTime(best.sessionId).slice(0, 2) : []
      const isTold = ({ id, memory }: Hit): boolean => end.some(turn => turn.id === id || turn.memory.includes(memory))
      return [...end, ...hits.filter(hit => !isTold(hit))].slice(0, request.topK)
    }
    return { hits: deps.read(search) ?? [] }
  }
}
