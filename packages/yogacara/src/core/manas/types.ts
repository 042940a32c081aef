import type { CauseKind, Values } from './causes.ts'

export const BIASES = ['view', 'ignorance', 'conceit', 'love'] as const

export type Bias = (typeof BIASES)[number]

export interface Reading {
  /** 0 to 1. 0.5, the default `manasWarning`, is worth a warning. */
  level: number
  /** One masked line that quotes what happened. */
  evidence: string
  /** Absent when the bias's own counter-move fits. */
  counterMove?: string
  /** What it is about, such as a command or a file. */
  subject: string
  /** The evidence as a kind with values, for other languages. */
  cause?: { kind: CauseKind; values: Values }
}

export type Readings = Record<Bias, Reading>

export const CALM: Reading = Object.freeze({ level: 0, evidence: '', subject: '' })
