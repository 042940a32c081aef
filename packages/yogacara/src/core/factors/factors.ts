import type { Names } from '../names.ts'
import type { Sign } from './signs.ts'

export const GROUPS = {
  universal: { chinese: '遍行', english: 'Universal' },
  determining: { chinese: '别境', english: 'Object-determining' },
  wholesome: { chinese: '善', english: 'Wholesome' },
  root: { chinese: '根本烦恼', english: 'Root afflictions' },
  secondary: { chinese: '随烦恼', english: 'Secondary afflictions' },
  indeterminate: { chinese: '不定', english: 'Indeterminate' },
}

export type Group = keyof typeof GROUPS

/** How much each sign adds. A factor with none is stirred only by a `self_appraise` note that names it. */
type Causes = Partial<Record<Sign, number>>

export interface Factor extends Names {
  /** The Sanskrit name in plain ASCII. */
  id: string
  group: Group
  causes: Causes
  /** The id of the factor that counters this one. Afflictions have one, and nothing else does. */
  antidote?: string
}

type Row = [chinese: string, sanskrit: string, english: string, causes: Causes, antidote?: string]

const ROWS: Record<Group, Row[]> = {
  universal: [
    ['触', 'sparśa', 'contact', { contact: 0.3 }],
    ['作意', 'manaskāra', 'attention', { contact: 0.2, request: 0.4 }],
    ['受', 'vedanā', 'feeling', { toned: 0.3 }],
    ['想', 'saṃjñā', 'recognition', { read: 0.2 }],
    ['思', 'cetanā', 'volition', { edit: 0.2, plan: 0.3, delegate: 0.3 }],
  ],
  determining: [
    ['欲', 'chanda', 'aspiration', { request: 0.2, plan: 0.3 }],
    ['胜解', 'adhimokṣa', 'resolve', { plan: 0.3, passed: 0.2, recovered: 0.3 }],
    ['念', 'smṛti', 'mindfulness', { remembered: 0.4, plan: 0.15 }],
    ['定', 'samādhi', 'concentration', { sameFile: 0.2 }],
    ['慧', 'prajñā', 'discernment', { studied: 0.15, recovered: 0.3, inferred: 0.3 }],
  ],
  wholesome: [
    ['信', 'śraddhā', 'confidence', { passed: 0.2, thanked: 0.4 }],
    ['惭', 'hrī', 'conscience', { amended: 0.3, backedClaim: 0.2 }],
    ['愧', 'apatrāpya', 'regard for others', { corrected: 0.3, ask: 0.3, amended: 0.2 }],
    ['无贪', 'alobha', 'non-attachment', { delegate: 0.2, amended: 0.25, recovered: 0.2 }],
    ['无瞋', 'adveṣa', 'non-aversion', { studied: 0.1, amended: 0.25 }],
    ['无痴', 'amoha', 'clarity', { passed: 0.15, backedClaim: 0.4, verified: 0.3 }],
    ['精进', 'vīrya', 'diligence', { edit: 0.12, check: 0.08 }],
    ['轻安', 'praśrabdhi', 'pliancy', { recovered: 0.4, passed: 0.1, thanked: 0.2 }],
    ['不放逸', 'apramāda', 'carefulness', { check: 0.06, passed: 0.15, ask: 0.2 }],
    ['行舍', 'upekṣā', 'equanimity', { recovered: 0.3, honoured: 0.3, plan: 0.1, ask: 0.2 }],
    ['不害', 'ahiṃsā', 'harmlessness', {}],
  ],
  root: [
    ['贪', 'rāga', 'attachment', { love: 0.5 }, 'alobha'],
    ['瞋', 'pratigha', 'aversion', { failedAgain: 0.1, denied: 0.25, timeout: 0.2 }, 'advesa'],
    ['痴', 'moha', 'delusion', { ignorance: 0.5, imagined: 0.3 }, 'amoha'],
    ['慢', 'māna', 'pride', { conceit: 0.5 }, 'apatrapya'],
    ['疑', 'vicikitsā', 'indecision', { failed: 0.15, nothingFound: 0.12, smell: 0.1, drift: 0.3 }, 'adhimoksa'],
    ['恶见', 'dṛṣṭi', 'fixed view', { view: 0.4, imagined: 0.2 }, 'prajna'],
  ],
  secondary: [
    ['忿', 'krodha', 'anger', { deniedAgain: 0.3 }, 'advesa'],
    ['恨', 'upanāha', 'resentment', { justified: 0.2 }, 'advesa'],
    ['覆', 'mrakṣa', 'concealment', { refutedClaim: 0.5 }, 'hri'],
    ['恼', 'pradāśa', 'spite', {}, 'advesa'],
    ['嫉', 'īrṣyā', 'envy', {}, 'alobha'],
    ['悭', 'mātsarya', 'withholding', {}, 'alobha'],
    ['诳', 'māyā', 'pretence', { ignorance: 0.3 }, 'hri'],
    ['谄', 'śāṭhya', 'guile', { love: 0.25 }, 'hri'],
    ['害', 'vihiṃsā', 'harmfulness', {}, 'apatrapya'],
    ['憍', 'mada', 'self-satisfaction', { conceit: 0.35 }, 'apramada'],
    ['无惭', 'āhrīkya', 'lack of conscience', { lapsed: 0.35 }, 'hri'],
    ['无愧', 'anapatrāpya', 'disregard for others', { justified: 0.35, deniedAgain: 0.2 }, 'apatrapya'],
    ['掉举', 'auddhatya', 'restlessness', { failedAgain: 0.25, view: 0.25, interrupted: 0.3 }, 'upeksa'],
    ['昏沉', 'styāna', 'dullness', { timeout: 0.3 }, 'prasrabdhi'],
    ['不信', 'āśraddhya', 'distrust', { drift: 0.3 }, 'sraddha'],
    ['懈怠', 'kausīdya', 'laziness', { lapsed: 0.2, unchecked: 0.08 }, 'virya'],
    ['放逸', 'pramāda', 'carelessness', { unchecked: 0.15, ignorance: 0.3 }, 'apramada'],
    ['失念', 'muṣitasmṛtitā', 'forgetfulness', { repeated: 0.4 }, 'smrti'],
    ['散乱', 'vikṣepa', 'distraction', { nothingFound: 0.08, interrupted: 0.2 }, 'samadhi'],
    ['不正知', 'asaṃprajanya', 'inattention', { blindEdit: 0.3 }, 'prajna'],
  ],
  indeterminate: [
    ['悔', 'kaukṛtya', 'regret', { corrected: 0.35, lapsed: 0.2 }],
    ['眠', 'middha', 'sleep', { wait: 0.25 }],
    ['寻', 'vitarka', 'searching', { search: 0.15, nothingFound: 0.1 }],
    ['伺', 'vicāra', 'scrutiny', { studied: 0.15, smell: 0.1 }],
  ],
}

export const withoutAccents = (text: string): string => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '')

export const FACTORS: Factor[] = (Object.keys(ROWS) as Group[]).flatMap(group =>
  ROWS[group].map(([chinese, sanskrit, english, causes, antidote]) => {
    return { id: withoutAccents(sanskrit), group, chinese, sanskrit, english, causes, antidote }
  }),
)

const BY_ID = new Map(FACTORS.map(factor => [factor.id, factor]))

export const factorById = (id: string | undefined): Factor | undefined => BY_ID.get(id ?? '')
