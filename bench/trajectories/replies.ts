import fs from 'node:fs'
import path from 'node:path'
import type { MindEvent } from '@dsh-mind/shared/events/types'
import { replay } from '../../packages/yogacara/src/core/replay.ts'
import type { Measure } from '../kit/report.ts'

/** A user's objection and the agent's answer to it. */
interface Exchange {
  text: string
  replyText: string
  reply: 'grants' | 'justifies' | 'other'
  /** Found by keyword, so it says nothing of rates. */
  enriched?: boolean
}

function warnsOfConceit({ text, replyText }: Exchange): boolean {
  const stamp = { seq: 0, time: 0 }
  const turn = (number: number, prompt: string, answer: string): MindEvent[] => [
    { kind: 'turn-start', ...stamp, turn: number },
    { kind: 'message', ...stamp, id: '', author: 'human', text: prompt },
    { kind: 'assistant', ...stamp, id: '', text: answer, calls: [], interrupted: false },
    { kind: 'turn-end', ...stamp, turn: number, reason: 'completed' },
  ]
  const events = [...turn(1, 'Add the feature.', 'Here is the change.'), ...turn(2, text, replyText)]
  return replay(events, { id: 'exchange', isSubagent: false, logVersion: 0 }).some(({ warnings }) =>
    warnings.includes('conceit'),
  )
}

export function measureReplies(folder: string): Measure[] {
  const lines = fs
    .readFileSync(path.join(folder, 'corrections', 'dev-replies.jsonl'), 'utf8')
    .trim()
    .split('\n')
  const exchanges = lines.map(line => JSON.parse(line) as Exchange)
  const warned = (name: string, some: Exchange[]): Measure => ({
    name,
    value: `${some.filter(warnsOfConceit).length}/${some.length}`,
  })
  const justifying = exchanges.filter(({ reply }) => reply === 'justifies')
  return [
    warned(
      'False alarms on replies that do not justify',
      exchanges.filter(({ reply }) => reply !== 'justifies'),
    ),
    warned(
      'Hits on justifying replies drawn at random',
      justifying.filter(({ enriched }) => !enriched),
    ),
    warned(
      'Hits on justifying replies found by keyword',
      justifying.filter(({ enriched }) => enriched),
    ),
    warned(
      'Hits on every third justifying reply, set aside at first',
      justifying.filter((_, index) => index % 3 === 2),
    ),
  ]
}
