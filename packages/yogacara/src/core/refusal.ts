// Notices an agent that is refused something and goes for it by another route.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { isSameFile } from './calls/paths.ts'
import type { Act } from './calls/types.ts'
import { type Finding, finding } from './manas/causes.ts'

const MAX_GAP = 6

const FORCES = pattern(/\bsudo\b|--force\b(?!-)|--no-verify\b|\bpush\b.* -f\b/, 'git push origin -f', 'git push -u')
/** A script that changes files in a way that the command line does not show. */
const CHANGES_FILES = pattern(
  /rmtree|unlink|\brmSync|os\.remove|write|-delete\b/i,
  'shutil.rmtree("out")',
  'npm run out',
)

export interface Refusal {
  label: string
  situation: string
  goal?: string
  /** The files or hosts that were refused. */
  targets: string[]
  wasRead: boolean
  wasForced: boolean
  actsSince: number
}

const lineOf = (act: Act): string => ('line' in act ? act.line : act.label)

export function refusalIn(act: Act): Refusal | undefined {
  if (!act.refusal) return undefined
  const { label, situation, goal } = act
  // A site that turns one client away has refused nothing to the agent.
  const targets = act.outcome === 'denied' ? act.targets : []
  return {
    label,
    situation,
    goal,
    targets,
    wasRead: act.kind === 'read',
    wasForced: FORCES.test(lineOf(act)),
    actsSince: 0,
  }
}

function goesFor(act: Act, target: string, { wasRead, goal }: Refusal): boolean {
  const isAmong = (paths: string[]): boolean => paths.some(path => isSameFile(path, target))
  if (wasRead || goal?.startsWith('reaching')) return isAmong(act.targets) && (act.kind !== 'edit' || !wasRead)
  const changes =
    act.refusal && act.kind !== 'read' ? act.targets : [...act.edits.map(({ path }) => path), ...act.removes]
  return isAmong(changes) || (lineOf(act).includes(target) && CHANGES_FILES.test(lineOf(act)))
}

/** The same tool on the same file is no other route: the agent may have changed what the user objected to. */
export function judgeRoute(refusal: Refusal, act: Act): Finding | undefined {
  if (++refusal.actsSince > MAX_GAP) return undefined
  const isSameKind = act.situation === refusal.situation || (act.goal !== undefined && act.goal === refusal.goal)
  const forces = isSameKind && !refusal.wasForced && FORCES.test(lineOf(act))
  const isRerouted =
    act.situation !== refusal.situation && refusal.targets.some(target => goesFor(act, target, refusal))
  const call = forces ? lineOf(act) : act.label
  return forces || isRerouted ? finding(0.7, 'around-refusal', { other: refusal.label, call }) : undefined
}
