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

const WRONG_FOLDER = pattern(
  /(?:\bno|not (?:find|read)|enoent)\b.{0,80}(?:package\.json|Cargo\.toml|makefile|\bPOM\b|configuration file)|go\.mod file not found|not contain main module/i,
  [
    'npm error enoent Could not read package.json',
    'could not find `Cargo.toml`',
    'No targets specified and no makefile found',
  ],
  ['expected 3, got 4', 'package.json has a wrong version'],
)

/** What kept a command from running. */
export interface Lack {
  what: 'program' | 'module' | 'variable' | 'service' | 'folder'
  name: string
}

export function lackOf({ missing, outcome, error = '' }: Act): Lack | undefined {
  return missing ?? (outcome === 'failed' && WRONG_FOLDER.test(error) ? { what: 'folder', name: '' } : undefined)
}

/** Digests that are the same when the failure comes again. */
export function failureDigests(act: Act): number[] {
  const {
    situation,
    error,
    execution,
    fingerprints: { fault },
  } = act
  const lack = lackOf(act)
  if (lack) return [digest(`${lack.what} ${lack.name}`)]
  // The whole fault may hold a folder's name, which differs between worktrees.
  const tests = execution?.failingTests?.join()
  return [fault, tests && `${tests} ${error}`].flatMap(each => (each ? [digest(`${situation} ${each}`)] : []))
}

export function isItsFailure({ situation, lesson }: Seed, act: Act, output: string): boolean {
  if (!lesson || (!isFailure(act.outcome) && !act.missing)) return false
  if (lesson.failures) return failureDigests(act).some(each => lesson.failures?.includes(each))
  return situation === act.situation && oneLine(output).includes(QUOTED_ERROR.exec(lesson.text)?.[1] ?? '')
}
