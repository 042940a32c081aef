// Learns how things run here: a command lacked something, such as a program or a service, and then it worked.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { clip } from '@dsh-mind/shared/text/clip'
import { isCodeFile } from '../calls/paths.ts'
import { type Act, isFailure } from '../calls/types.ts'
import { pushBounded } from '../text.ts'
import { cueOf } from './cues.ts'
import { addOnce, describeCure, isQuotable, launcherOf, lineOf, providingLine } from './cures.ts'
import { failureDigests, type Lack, lackOf } from './failures.ts'
import { MAX_LESSON_CHARS, type Taught } from './seed.ts'

const MAX_BLOCKERS = 4
const MAX_LACKS = 3
/** Another program counts as a stand-in only this soon after the failure. */
const STAND_IN_ACTS = 4
const MAX_AGE = 60

const ENV_FILE = pattern(/(?:^|\/)\.env(?:rc|\.\w+)?$/, 'api/.env.test', 'src/env.ts')

const FULL_PATH = pattern(/^(?:[a-z]:)?[\\/]/i, ['/tmp/a.out', 'C:/b/a.exe'], './gradlew')

const LACKS: Record<Lack['what'], (name: string) => string> = {
  folder: () => 'was run in the wrong folder',
  program: name => `did not find the program \`${name}\``,
  module: name => `did not find the module \`${name}\``,
  variable: name => `needed the variable \`${name}\``,
  service: name => `could not reach ${name || 'a service'}`,
}

/** A command that could not run, and what has been done about it since. */
export interface Blocker {
  situation: string
  kind: string
  line: string
  /** The kinds of check that it would have run, or the files that it would have read. */
  purpose: string
  /** The files or tests that a check was limited to. */
  breadth: string
  lacks: Lack[]
  failures: number[]
  /** Acts since it last failed. */
  age: number
  ran: string[]
  envFiles: string[]
  wasSourceEdited: boolean
  /** It has since run and failed in an ordinary way, so later changes are no part of the cure. */
  isPast: boolean
}

const purposeOf = ({ execution, reads }: Act): string => execution?.scope.checks[0] ?? reads.join()

const breadthOf = ({ execution }: Act): string =>
  `${execution?.scope.targets.join() ?? ''}${execution?.scope.filter ?? ''}`

const stemOf = (situation: string): string => cueOf(situation).replace(/[\d.]+$/, '')

const argumentsOf = (line: string, situation: string): string => line.slice(launcherOf(line, situation).length)

/** `python3` for `python`, `pnpm test` for `npm test`, or `Get-Content a.md` for `cat a.md`. */
function standsIn(blocker: Blocker, act: Act): boolean {
  const { situation, kind, line, purpose, lacks, age } = blocker
  const isSameShell = act.situation.startsWith(situation.slice(0, situation.indexOf(':') + 1))
  const lacksProgram = lacks.some(({ what, name }) => what === 'program' && cueOf(name) === cueOf(situation))
  if (!lacksProgram || !isSameShell || age > STAND_IN_ACTS) return false
  if (stemOf(act.situation) === stemOf(situation)) return cueOf(act.situation) !== cueOf(situation)
  const rest = argumentsOf(line, situation)
  return (
    act.kind === kind &&
    (purpose ? purposeOf(act) === purpose : rest !== '' && rest === argumentsOf(lineOf(act), act.situation))
  )
}

const retries = (blocker: Blocker, act: Act): boolean => act.situation === blocker.situation || standsIn(blocker, act)

function noteChanges(blocker: Blocker, act: Act): void {
  if (blocker.isPast || isFailure(act.outcome)) return
  addOnce(
    blocker.envFiles,
    act.targets.find(path => ENV_FILE.test(path)),
  )
  blocker.wasSourceEdited ||= act.edits.some(edit => isCodeFile(edit.path) && edit.role !== 'scratch')
  // A job that stays running may be the service.
  const isService =
    act.kind === 'run' && act.outcome === 'pending' && blocker.lacks.some(({ what }) => what === 'service')
  addOnce(blocker.ran, isService ? lineOf(act) : providingLine(act))
}

function lessonOf(blocker: Blocker, act: Act): Taught | undefined {
  const { situation, lacks, ran, envFiles, failures } = blocker
  const line = lineOf(act)
  const launcher = launcherOf(line, act.situation)
  const isOtherWay = launcher !== launcherOf(blocker.line, situation)
  const cure = describeCure({ line: isOtherWay ? line : undefined, ran, edited: envFiles })
  // An edit may have been the real cure, as when the module had yet to be written.
  const isSure = !blocker.wasSourceEdited || lacks.every(({ what, name }) => what === 'program' || cure.includes(name))
  // Running less of a check may only leave out the part that has the need.
  const mayHideNeed =
    lacks.some(({ what }) => what !== 'program' && what !== 'folder') &&
    breadthOf(act) !== blocker.breadth &&
    breadthOf(act) !== ''
  if (!cure || !isSure || mayHideNeed || !launcher || !isQuotable(line) || (isOtherWay && act.edits.length > 0))
    return undefined
  const lacked = lacks.map(({ what, name }) => LACKS[what](name)).join(' and ')
  const text = clip(`\`${clip(blocker.line, 60)}\` ${lacked}; it worked${cure}`, MAX_LESSON_CHARS)
  return {
    situation,
    lesson: { text, author: 'fix', failures, isSetup: true },
    gist: [`\`${launcher}`, ...ran, ...envFiles],
  }
}

function noteFailure(blockers: Blocker[], held: Blocker | undefined, act: Act, lack: Lack): void {
  const { situation, kind } = act
  const fresh = { lacks: [], failures: [], ran: [], envFiles: [], wasSourceEdited: false, isPast: false }
  const blocker = held ?? {
    ...fresh,
    situation,
    kind,
    line: lineOf(act),
    purpose: purposeOf(act),
    breadth: breadthOf(act),
    age: 0,
  }
  if (!held) pushBounded(blockers, blocker, MAX_BLOCKERS)
  blocker.age = 0
  const unknown = failureDigests(act).filter(each => !(blocker.failures as number[]).includes(each))
  if (unknown.length === 0 || blocker.lacks.length >= MAX_LACKS) return
  Object.assign(blocker, {
    lacks: [...blocker.lacks, lack],
    failures: [...blocker.failures, ...unknown],
    isPast: false,
  })
}

/** Follows blocked commands from act to act, and returns the lesson when this act shows how one of them runs. */
export function trackBlockers(blockers: Blocker[], act: Act): Taught | undefined {
  for (const blocker of blockers) blocker.age += 1
  if ((blockers[0]?.age ?? 0) > MAX_AGE) blockers.shift()
  const retried = blockers.findLast(blocker => retries(blocker, act))
  for (const blocker of blockers) if (blocker !== retried) noteChanges(blocker, act)

  const lack = lackOf(act)
  // A program at a full path is the agent's own build, and says nothing of the project.
  if (lack && FULL_PATH.test(lack.name)) return undefined
  if (lack) noteFailure(blockers, retried, act, lack)
  else if (retried && act.outcome === 'failed') retried.isPast ||= act.execution?.result === 'failed'
  else if (retried && act.outcome === 'ok' && (act.kind === retried.kind || act.situation !== retried.situation)) {
    blockers.splice(blockers.indexOf(retried), 1)
    return lessonOf(retried, act)
  }
  return undefined
}
