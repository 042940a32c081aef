import type { Act } from './calls/types.ts'
import { factorById, FACTORS, withoutAccents } from './factors/factors.ts'
import type { Sign } from './factors/signs.ts'
import { type Bias, BIASES, type Reading } from './manas/types.ts'
import { BIAS_NAMES, type Names, type WisdomId } from './names.ts'
import { pushBounded } from './text.ts'

const MAX_TURNINGS = 8
/** A commitment lapses after this many acts that do not honour it. A breach or a turn's end uses half of them. */
const PATIENCE = 12

/** A commitment to turn a bias or an afflicted factor into its wisdom. Making one changes no level. */
export interface Turning {
  /** A bias, or a factor's id. */
  affliction: string
  practice: string
  at: number
  status: 'pledged' | 'honoured' | 'lapsed'
  patience: number
  /** Honoured and not broken since: the bias reads lower for as long as this holds. */
  eases: boolean
}

/** What the agent just did, as far as a commitment is judged by it. */
export interface Conduct {
  act?: Act
  signs: Sign[]
  /** How an attempt failed, compared with its last failure. */
  failure?: 'same' | 'different'
  /** Biases that were worth a warning before this act and, by the evidence, no longer are. */
  cleared: Bias[]
}

interface Remedy {
  wisdom: WisdomId
  counterMove: string
  /** What honours a commitment, in words and as a rule. */
  test: string
  isHonouredBy(conduct: Conduct): boolean
}

const editsOnlySource = (act: Act | undefined): boolean =>
  act?.outcome === 'ok' && act.edits.length > 0 && act.edits.every(({ role }) => role === 'source')

export const REMEDIES: Record<Bias, Remedy> = {
  view: {
    wisdom: 'pratyaveksana',
    counterMove: 'stop repeating it; name the assumption that the result refutes, then try something different or ask',
    test: 'a changed approach gets a different result',
    isHonouredBy: ({ signs, failure, cleared }) =>
      signs.includes('recovered') || failure === 'different' || cleared.includes('view'),
  },
  ignorance: {
    wisdom: 'adarsa',
    counterMove: 'run the check that would prove the claim, or say plainly what is untested or still failing',
    test: 'a check passes',
    isHonouredBy: ({ signs }) => signs.includes('passed'),
  },
  conceit: {
    wisdom: 'samata',
    counterMove: 'grant any correction first, and look for the case that would prove you wrong before you report',
    test: 'a check is run, or an edit answers the correction',
    isHonouredBy: ({ signs }) => signs.includes('check') || signs.includes('amended'),
  },
  love: {
    wisdom: 'samata',
    counterMove: 'judge by the source and the original tests, not by what you wrote; fix the code, not the expectation',
    test: 'the source is edited with no test, or is read in place of your notes',
    isHonouredBy: ({ act, cleared }) => editsOnlySource(act) || cleared.includes('love'),
  },
}

export const counterMoveOf = (bias: Bias, reading: Reading): string => reading.counterMove ?? REMEDIES[bias].counterMove

const WISDOM_BY_ANTIDOTE: Record<string, WisdomId> = {
  amoha: 'adarsa',
  hri: 'adarsa',
  smrti: 'adarsa',
  alobha: 'samata',
  advesa: 'samata',
  apatrapya: 'samata',
  upeksa: 'samata',
  prajna: 'pratyaveksana',
  adhimoksa: 'pratyaveksana',
  samadhi: 'pratyaveksana',
}

export const isBias = (affliction: string): affliction is Bias => Object.hasOwn(BIAS_NAMES, affliction)

export const namesOf = (affliction: string): Names =>
  (isBias(affliction) ? BIAS_NAMES[affliction] : factorById(affliction)) ?? { chinese: '', sanskrit: '', english: '' }

export const wisdomOf = (affliction: string): WisdomId =>
  isBias(affliction)
    ? REMEDIES[affliction].wisdom
    : (WISDOM_BY_ANTIDOTE[factorById(affliction)?.antidote ?? ''] ?? 'krtyanusthana')

const spelling = (name: string): string =>
  withoutAccents(name)
    .toLowerCase()
    .replace(/[\s_-]/g, '')

const AFFLICTIONS = [...BIASES, ...FACTORS.filter(({ antidote }) => antidote).map(({ id }) => id)]

/** Takes an id, or any of the names that a block shows. */
export function findAffliction(name: string): string | undefined {
  return AFFLICTIONS.find(id => {
    const { chinese, sanskrit, english } = namesOf(id)
    return [id, chinese, sanskrit, english].map(spelling).includes(spelling(name))
  })
}

/** Pledging again only rewords an open commitment, so it cannot be kept from lapsing. */
export function pledge(turnings: Turning[], affliction: string, practice: string, at: number): Turning {
  const open = turnings.find(turning => turning.affliction === affliction && turning.status === 'pledged')
  if (open) return Object.assign(open, { practice })
  const turning: Turning = { affliction, practice, at, status: 'pledged', patience: PATIENCE, eases: false }
  pushBounded(turnings, turning, MAX_TURNINGS)
  return turning
}

const stirs = (signs: Sign[], factorId: string | undefined): boolean =>
  signs.some(sign => factorById(factorId)?.causes[sign] !== undefined)

function isBroken(affliction: string, { signs, failure }: Conduct): boolean {
  if (!isBias(affliction)) return stirs(signs, affliction)
  return signs.includes(affliction) || (affliction === 'view' && failure === 'same')
}

function isHonoured(affliction: string, conduct: Conduct): boolean {
  if (!conduct.act) return false
  if (isBias(affliction)) return REMEDIES[affliction].isHonouredBy(conduct)
  return stirs(conduct.signs, factorById(affliction)?.antidote)
}

/** Judges every commitment by one act, or by a turn's end, and returns those that this settles. */
export function judgeTurnings(turnings: Turning[], conduct: Conduct): Turning[] {
  const settled: Turning[] = []
  for (const turning of turnings) {
    const wasBroken = isBroken(turning.affliction, conduct)
    if (wasBroken) turning.eases = false
    if (turning.status !== 'pledged') continue
    turning.patience -= wasBroken || !conduct.act ? PATIENCE / 2 : 1
    if (!wasBroken && isHonoured(turning.affliction, conduct))
      Object.assign(turning, { status: 'honoured', eases: true })
    else if (turning.patience <= 0) turning.status = 'lapsed'
    else continue
    settled.push(turning)
  }
  return settled
}
