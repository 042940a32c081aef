// How an act feels, and which consciousness it reaches.
import type { Act, ActKind, Outcome } from '../calls/types.ts'
import type { Sign } from '../factors/signs.ts'
import { failureBefore, isAfterCorrection, lastCheck, type Ledger } from '../ledger.ts'
import type { Consciousness } from '../names.ts'
import type { Contact } from './contact.ts'

const UNCHECKED_EDITS = 6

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

/** `git status` and its like ask the system and read no file, so they go to the body. */
const gateOf = ({ kind, situation }: Act): Consciousness =>
  GATES[kind] === 'eye' && /^\w+:git-(?!grep|show)/.test(situation) ? 'body' : GATES[kind]

const isLooking = (act: Act): boolean => GATES[act.kind] === 'eye'

function successSigns(act: Act, ledger: Ledger, failedBefore: boolean): Sign[] {
  const signs: Sign[] = []
  if (isLooking(act)) signs.push('read')
  if (isLooking(act) && ledger.hasJustFailed) signs.push('studied')
  if (act.kind === 'check') signs.push('passed')
  if (failedBefore) signs.push('recovered')
  if (act.edits.length === 0) return signs
  signs.push('edit')
  if (act.edits.some(({ path }) => path === ledger.edits.at(-1)?.id)) signs.push('sameFile')
  if (isAfterCorrection(ledger)) signs.push('amended')
  if (ledger.uncheckedEdits >= UNCHECKED_EDITS) signs.push('unchecked')
  return signs
}

function outcomeSigns(act: Act, ledger: Ledger, failedBefore: boolean): Sign[] {
  switch (act.outcome) {
    case 'ok':
      return successSigns(act, ledger, failedBefore)
    case 'pending':
      return []
    case 'empty':
      return ['nothingFound']
    case 'timeout':
      return ['timeout']
    case 'denied':
      return ledger.denied === act.situation ? ['denied', 'deniedAgain'] : ['denied']
    case 'failed':
      if (isLooking(act)) return ['nothingFound']
      if (act.kind === 'edit') return ['blindEdit']
      return failedBefore ? ['failed', 'failedAgain'] : ['failed']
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

/** What an act is to the eye, tongue, body or mind. Ask before recording it. */
export function perceiveAct(ledger: Ledger, act: Act): Contact {
  const signs = outcomeSigns(act, ledger, failureBefore(ledger, act) !== undefined)
  const kindSign = KIND_SIGNS[act.kind]
  if (kindSign) signs.push(kindSign)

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
export function perceiveHandIn(ledger: Ledger): Contact | undefined {
  const hasEdited = ledger.edits.some(({ step }) => step > ledger.turnStart)
  if (!hasEdited || lastCheck(ledger)?.result !== 'passed' || ledger.uncheckedEdits > 0) return undefined
  return { gate: 'mind', note: 'handed in after a passing check', valence: 0.5, force: 0.2, signs: ['backedClaim'] }
}
