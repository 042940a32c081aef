// Tells whether a failure is the one that a recorded fix is about.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { digest } from '@dsh-mind/shared/text/digest'
import { type Act, isFailure } from '../calls/types.ts'
import type { Seed } from './seed.ts'

/** Format 1 kept no digests, but its fixes quote their error. */
const QUOTED_ERROR = pattern(
  /` kept failing \((.+?)…?\); it passed/,
  '`make` kept failing (no rule); it passed',
  'a (b)',
)

/** Digests that are the same when the failure comes again. */
export function failureDigests({ missing, situation, error, execution, fingerprints: { fault } }: Act): number[] {
  if (missing) return [digest(`${missing.what} ${missing.name}`)]
  // The whole fault may hold a folder's name, which differs between worktrees.
  const tests = execution?.failingTests?.join()
  return [fault, tests && `${tests} ${error}`].flatMap(each => (each ? [digest(`${situation} ${each}`)] : []))
}

export function isItsFailure({ situation, lesson }: Seed, act: Act, output: string): boolean {
  if (!lesson || (!isFailure(act.outcome) && !act.missing)) return false
  if (lesson.failures) return failureDigests(act).some(each => lesson.failures?.includes(each))
  return situation === act.situation && oneLine(output).includes(QUOTED_ERROR.exec(lesson.text)?.[1] ?? '')
}
