import type { Bias } from './manas/types.ts'

export interface Names {
  chinese: string
  sanskrit: string
  english: string
}

const named = (chinese: string, sanskrit: string, english: string): Names => ({ chinese, sanskrit, english })

export const CONSCIOUSNESSES = {
  eye: named('眼识', 'cakṣur-vijñāna', 'eye'),
  ear: named('耳识', 'śrotra-vijñāna', 'ear'),
  nose: named('鼻识', 'ghrāṇa-vijñāna', 'nose'),
  tongue: named('舌识', 'jihvā-vijñāna', 'tongue'),
  body: named('身识', 'kāya-vijñāna', 'body'),
  mind: named('意识', 'mano-vijñāna', 'mind'),
  manas: named('末那识', 'manas', 'manas'),
  storehouse: named('阿赖耶识', 'ālaya-vijñāna', 'storehouse'),
}

export type Consciousness = keyof typeof CONSCIOUSNESSES

export const FEELINGS = {
  sukha: named('乐', 'sukha', 'ease'),
  duhkha: named('苦', 'duhkha', 'pain'),
  saumanasya: named('喜', 'saumanasya', 'gladness'),
  daurmanasya: named('忧', 'daurmanasya', 'distress'),
  upeksa: named('舍', 'upeksa', 'neutral'),
}

export type FeelingId = keyof typeof FEELINGS

export const WISDOMS = {
  adarsa: named('大圆镜智', 'ādarśa-jñāna', 'mirror-like wisdom'),
  samata: named('平等性智', 'samatā-jñāna', 'wisdom of equality'),
  pratyaveksana: named('妙观察智', 'pratyavekṣaṇā-jñāna', 'discerning wisdom'),
  krtyanusthana: named('成所作智', 'kṛtyānuṣṭhāna-jñāna', 'accomplishing wisdom'),
}

export type WisdomId = keyof typeof WISDOMS

/** `sanskrit` is also the id that `self_transform` takes. */
export const BIAS_NAMES: Record<Bias, Names> = {
  view: named('我见', 'atma-drsti', 'self-view'),
  ignorance: named('我痴', 'atma-moha', 'self-ignorance'),
  conceit: named('我慢', 'atma-mana', 'self-conceit'),
  love: named('我爱', 'atma-sneha', 'self-love'),
}
