import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { parseSessionLog } from '@dsh-mind/shared/logs/session-log'
import { replay } from '../../packages/yogacara/src/core/replay.ts'

/** A warning this many steps after an episode's end still counts for it. */
const GRACE_STEPS = 3

/** The steps in which a warning would have helped. A step is the 1-based index of a tool result. */
interface Episode {
  kind: string
  from: number
  to: number
}

export interface Session {
  /** `owner/repository`. */
  source: string
  /** The lines of a dsh log, header first. */
  log: { type: string; seq?: number }[]
  episodes: Episode[]
}

export interface Scored {
  owner: string
  steps: number
  /** Each entry of the replay that lists a bias which the entry before did not. */
  onsets: { step: number; bias: string; isRight: boolean }[]
  episodes: (Episode & { isFound: boolean })[]
}

export function readSessions(folder: string): Session[] {
  const text = gunzipSync(fs.readFileSync(path.join(folder, 'sessions', 'dev.jsonl.gz'))).toString()
  return text
    .trim()
    .split('\n')
    .map(line => JSON.parse(line) as Session)
}

const hits = (step: number, { from, to }: Episode): boolean => from <= step && step <= to + GRACE_STEPS

export function scoreSession({ source, log, episodes: labelled }: Session): Scored {
  // No rule can see that a diagnosis is wrong, so those episodes are left out.
  const episodes = labelled.filter(({ kind }) => kind !== 'wrong-diagnosis')
  const { events, session } = parseSessionLog(Buffer.from(log.map(line => JSON.stringify(line)).join('\n')))
  const results = log.filter(({ type }) => type === 'tool/result')
  const onsets = replay(events, session).flatMap(({ seq, warnings }, index, entries) => {
    const fresh = warnings.filter(bias => !entries[index - 1]?.warnings.includes(bias))
    return fresh.map(bias => {
      const step = results.filter(result => (result.seq ?? 0) <= seq).length
      return { step, bias, isRight: episodes.some(episode => hits(step, episode)) }
    })
  })
  return {
    owner: source.split('/')[0] ?? source,
    steps: results.length,
    onsets,
    episodes: episodes.map(episode => ({ ...episode, isFound: onsets.some(({ step }) => hits(step, episode)) })),
  }
}
