export const BIASES = ['view', 'ignorance', 'conceit', 'love'] as const

export type Bias = (typeof BIASES)[number]

export interface Reading {
  /** 0 to 1. The rules are tuned so that 0.5, the default `manasWarning`, is worth a warning. */
  level: number
  /** Why, as one masked line that quotes what happened, with counts in buckets so that it rarely changes. */
  evidence: string
}

export type Readings = Record<Bias, Reading>
