import type { Act, ActKind, Outcome } from '../calls/types.ts'
import type { Sign } from '../factors/signs.ts'
import type { Consciousness } from '../names.ts'
import type { Contact } from './contact.ts'

const UNCHECKED_EDITS = 6

/** What came before an act, as far as its meaning depends on that. */
export interface Course {
  lastEdited: string
  editsSinceCheck: number
  lastCheck: 'none' | 'passed' | 'failed'
  lastDenied: string
  /** A check or command failed, and nothing was edited or run since. */
  afterFailure: boolean
  /** The user corrected the agent, and nothing was edited since. */
  afterCorrection: boolean
}

export const createCourse = (): Course => ({
  lastEdited: '',
  editsSinceCheck: 0,
  lastCheck: 'none',
  lastDenied: '',
  afterFailure: false,
  afterCorrection: false,
})

const GATES: Record<ActKind, Consciousness> = {
  read: 'eye',
  search: 'eye',
  check: 'tongue',
  edit: 'body',
  run: 'body',
  wait: 'body',
  other: 'body',
  plan: 'mind',
  ask: 'mind',
  delegate: 'mind',
}

const KIND_SIGNS: Partial<Record<ActKind, Sign>> = {
  search: 'search',
  check: 'check',
  wait: 'wait',
  plan: 'plan',
  ask: 'ask',
  delegate: 'delegate',
}

const OUTCOME_WORDS: Record<Outcome, string> = {
  ok: '',
  failed: ' failed',
  empty: ' found nothing',
  denied: ' was denied',
  timeout: ' timed out',
  pending: ' is running',
}

/** `git status` and its like are commands put to the world, and no reading of a file. */
const gateOf = ({ kind, situation }: Act): Consciousness =>
  GATES[kind] === 'eye' && /^\w+:git-(?!grep|show)/.test(situation) ? 'body' : GATES[kind]

const isLooking = (act: Act): boolean => GATES[act.kind] === 'eye'

export const isRunning = (act: Act): boolean => act.kind === 'check' || act.kind === 'run'

export const isSetback = ({ outcome }: Act): boolean =>
  outcome === 'failed' || outcome === 'denied' || outcome === 'timeout'

function successSigns(act: Act, course: Course, failuresBefore: number): Sign[] {
  const signs: Sign[] = []
  if (isLooking(act)) signs.push('read')
  if (isLooking(act) && course.afterFailure) signs.push('studied')
  if (act.kind === 'check') signs.push('passed')
  if (failuresBefore > 0) signs.push('recovered')
  if (act.edits.length === 0) return signs
  signs.push('edit')
  if (act.edits.some(({ path }) => path === course.lastEdited)) signs.push('sameFile')
  if (course.afterCorrection) signs.push('amended')
  if (course.editsSinceCheck >= UNCHECKED_EDITS) signs.push('unchecked')
  return signs
}

function outcomeSigns(act: Act, course: Course, failuresBefore: number): Sign[] {
  switch (act.outcome) {
    case 'ok':
      return successSigns(act, course, failuresBefore)
    case 'pending':
      return []
    case 'empty':
      return ['nothingFound']
    case 'timeout':
      return ['timeout']
    case 'denied':
      return course.lastDenied === act.situation ? ['denied', 'deniedAgain'] : ['denied']
    case 'failed':
      if (isLooking(act)) return ['nothingFound']
      if (act.kind === 'edit') return ['blindEdit']
      return failuresBefore > 0 ? ['failed', 'failedAgain'] : ['failed']
  }
}

/** Valence and force by the first sign that a contact shows. Reading is close to nothing, so calm work stays calm. */
const TONES: [Sign, valence: number, force: number][] = [
  ['failedAgain', -0.75, 0.35],
  ['denied', -0.7, 0.3],
  ['timeout', -0.7, 0.3],
  ['failed', -0.5, 0.3],
  ['blindEdit', -0.6, 0.25],
  ['nothingFound', -0.25, 0.1],
  ['recovered', 0.8, 0.6],
  ['passed', 0.6, 0.45],
  ['edit', 0.2, 0.12],
]

function advance(course: Course, act: Act): void {
  if (act.outcome === 'pending') return
  if (isRunning(act) || act.kind === 'edit') course.afterFailure = isSetback(act)
  if (act.outcome === 'denied') course.lastDenied = act.situation
  for (const { path, role } of act.edits) {
    course.lastEdited = path
    course.afterCorrection = false
    if (role === 'source') course.editsSinceCheck += 1
  }
  if (act.kind !== 'check') return
  course.editsSinceCheck = 0
  course.lastCheck = act.outcome === 'ok' ? 'passed' : 'failed'
}

/** What an act is to the eye, tongue, body or mind. `failuresBefore` counts its earlier failures in a row. */
export function perceiveAct(course: Course, act: Act, failuresBefore: number): Contact {
  const signs = outcomeSigns(act, course, failuresBefore)
  const kindSign = KIND_SIGNS[act.kind]
  if (kindSign) signs.push(kindSign)
  advance(course, act)

  const tone = TONES.find(([sign]) => signs.includes(sign))
  const ending = signs.includes('passed') ? ' passed' : OUTCOME_WORDS[act.outcome]
  return {
    gate: gateOf(act),
    note: `${act.label}${ending}${act.error ? `: ${act.error}` : ''}`,
    situation: act.outcome === 'pending' ? undefined : act.situation,
    valence: tone?.[1] ?? 0.05,
    force: tone?.[2] ?? 0.08,
    signs,
  }
}

/** A turn that ends on edits which a passing check stands behind. */
export function perceiveHandIn(course: Course): Contact | undefined {
  if (!course.lastEdited || course.lastCheck !== 'passed' || course.editsSinceCheck > 0) return undefined
  course.lastEdited = ''
  return { gate: 'mind', note: 'handed in after a passing check', valence: 0.5, force: 0.2, signs: ['backedClaim'] }
}
