// Notices what nobody asked about in a tool's result: conflicts, lockfile drift and warnings.
import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern, regexWith } from '@dsh-mind/shared/rules/pattern'
import { digest } from '@dsh-mind/shared/text/digest'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { type Act, isCommand } from '../calls/types.ts'
import { pushBounded } from '../text.ts'
import type { Contact } from './contact.ts'

const REMEMBERED_READS = 24
const REMEMBERED_SMELLS = 16
const NOTE_CHARS = 120

const CONFLICT = pattern(/^(?:[\s\d:|+→-]{0,12}<{7} |CONFLICT \()/m, '2: <<<<<<< a', 'a <<< b')
const DEPRECATION = pattern(/deprecat(?:ed\b|ion ?warning)/i, 'is deprecated', 'deprecate')
const LINT = pattern(
  /\bwarning(?:\[\w{1,20}\]| [A-Z]{1,4}\d{2,5})?: |\d:\d{1,5} {1,8}warning |\b[1-9]\d{0,5} warnings?\b|\[WARN(?:ING)?\]/i,
  '2 warnings',
  '0 warnings',
)
const LOCKFILE = /package-lock\.json|pnpm-lock\.yaml|go\.sum|\w{2,12}\.lockb?/
const LOCKFILE_CHANGED = pattern(
  regexWith(
    'im',
  )`^(?:[ M]M|M |\s{1,8}modified:) {1,4}\S{0,200}${LOCKFILE}$|lock ?file (?:is (?:not up to|out of) date|is outdated|needs to be)|OUTDATED_LOCKFILE`,
  ' M uv.lock',
  'uv.lock',
)
const CHANGES_DEPENDENCIES = pattern(
  /\b(?:install|add|remove|update|upgrade|lock|tidy|sync|get|i)\b/,
  'npm i',
  'npm ls',
)

export interface Nose {
  /** Digests of the reads since the agent last could have changed a file. */
  reads: [request: number, content: number][]
  /** Digests of the smells met lately: one that is always there is noticed once. */
  familiar: number[]
  /** The agent changed dependencies itself, so a changed lockfile is no surprise. */
  changedDependencies: boolean
}

export const createNose = (): Nose => ({ reads: [], familiar: [], changedDependencies: false })

function lineMatching(wanted: RegExp, output: string): string | undefined {
  const at = output.search(wanted)
  if (at < 0) return undefined
  const end = output.indexOf('\n', at + 1)
  return output.slice(output.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end)
}

function changedUnderfoot(nose: Nose, act: Act, event: ToolEvent): boolean {
  if (event.errorCode === 'FS_STALE_VERSION') return true
  if (act.kind !== 'read' && act.kind !== 'search') nose.reads.length = 0
  if (event.call.kind !== 'read' || act.outcome !== 'ok') return false
  const request = digest(JSON.stringify(event.args))
  const content = digest(event.output)
  const earlier = nose.reads.findLast(([asked]) => asked === request)
  pushBounded(nose.reads, [request, content], REMEMBERED_READS)
  return earlier !== undefined && earlier[1] !== content
}

function findSmells(nose: Nose, act: Act, event: ToolEvent): Record<string, string | undefined> {
  const { output } = event
  // In a file that is read, "deprecated" and "warning" are only words.
  const isCommandOutput = isCommand(act) || event.job !== undefined
  const mayShowLockfile = !nose.changedDependencies && (isCommandOutput || act.label.includes('git '))
  return {
    changed: changedUnderfoot(nose, act, event) ? `${act.label}: the file changed under the agent` : undefined,
    conflict: CONFLICT.test(output) ? `${act.label}: conflict markers` : undefined,
    lockfile: mayShowLockfile ? lineMatching(LOCKFILE_CHANGED, output) : undefined,
    deprecation: isCommandOutput ? lineMatching(DEPRECATION, output) : undefined,
    lint: isCommandOutput ? lineMatching(LINT, output) : undefined,
  }
}

export function smell(nose: Nose, act: Act, event: ToolEvent): Contact[] {
  if (act.kind === 'run' && act.outcome === 'ok' && CHANGES_DEPENDENCIES.test(act.label))
    nose.changedDependencies = true
  const found = findSmells(nose, act, event)
  const contacts: Contact[] = []
  for (const [kind, line] of Object.entries(found)) {
    if (line === undefined || (kind === 'lint' && line === found.deprecation)) continue
    const scent = digest(line.replace(/\d+/g, ''))
    if (kind !== 'changed' && nose.familiar.includes(scent)) continue
    pushBounded(nose.familiar, scent, REMEMBERED_SMELLS)
    const isFaint = kind === 'lint' || kind === 'deprecation'
    contacts.push({
      gate: 'nose',
      note: excerpt(line, NOTE_CHARS),
      situation: `smell:${kind}`,
      valence: isFaint ? -0.14 : -0.4,
      force: isFaint ? 0.05 : 0.2,
      signs: [isFaint ? 'smell' : 'drift'],
    })
  }
  return contacts
}
