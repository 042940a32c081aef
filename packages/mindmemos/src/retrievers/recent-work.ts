// Answers "where were we?" and "what did we do on Tuesday?" from this project's turns.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import type { Period } from '../core/resume/dates.ts'
import { chooseExchanges, type Exchange, exchangeHit } from '../core/resume/digest.ts'
import type { ResumeIntent } from '../core/resume/intent.ts'
import { revisionFinder } from '../core/search/revisions.ts'
import { isSameMessage, type Passage, type PassageIndex, SHORT_CHARS } from '../core/search/types.ts'
import type { Hit, TurnWork } from '../core/types.ts'
import { say } from '../messages/recall.ts'
import { conclusionsIn, workOf } from '../store/turn-records.ts'
import type { Request } from './retriever.ts'

const ALL_TIME: Period = { from: 0, to: Number.MAX_SAFE_INTEGER }
/** Enough for the whole of a long session. */
const LATEST_PASSAGES = 400

export function recentWork(
  file: Connection,
  index: PassageIndex,
  request: Request,
  intent: ResumeIntent,
  period?: Period,
  sessionId?: string,
): Hit[] {
  const { topK, isHidden, projectPath } = request
  const workIn = ({ request: first, answer = first }: Exchange): TurnWork =>
    workOf(file, first.turnId, first.position, answer.position, projectPath)

  // A search hides an earlier prompt that equals this one, but the work that "continue" led to still counts.
  const isShown = ({ request: first, answer }: Exchange): boolean =>
    !(isHidden?.(first) && first.text !== request.query.text) && !(answer && isHidden?.(answer))

  const revisionOf = revisionFinder(index)
  /** A decision of that day may have been reversed on another. */
  function reversalOf({ request: first }: Exchange, shown: Exchange[]): Passage | undefined {
    const [passage] = first.text.length > SHORT_CHARS ? [] : index.load([first.slot])
    const revision = passage && revisionOf({ passage, text: passage.text, held: [] })
    if (!revision?.isSure || revision.passage.role === 'assistant') return undefined
    return shown.some(other => isSameMessage(other.request, revision.passage)) ? undefined : revision.passage
  }

  function hitsIn(span: Period, limit?: number): Hit[] {
    const passages = conclusionsIn(file, index.partitions, span, limit).filter(
      passage => !sessionId || passage.sessionId === sessionId,
    )
    const exchanges = chooseExchanges(passages, isShown, topK, span === ALL_TIME ? 'latest' : 'all', workIn)
    return exchanges.map(exchange => ({
      ...exchangeHit(exchange, workIn(exchange), reversalOf(exchange, exchanges)),
      why: span === ALL_TIME ? say.latestWork() : say.period(),
    }))
  }

  const dated = period ? hitsIn(period) : []
  return dated.length > 0 || (period && !intent.resumes) ? dated : hitsIn(ALL_TIME, LATEST_PASSAGES)
}
