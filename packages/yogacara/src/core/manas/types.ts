export const BIASES = ['view', 'ignorance', 'conceit', 'love'] as const

export type Bias = (typeof BIASES)[number]

export interface Reading {
  /** 0 to 1. 0.5, the default `manasWarning`, is worth a warning. */
  level: number
  /** One masked line that quotes what happened. */
  evidence: string
}

export type Readings = Record<Bias, Reading>

export const CALM: Reading = Object.freeze({ level: 0, evidence: '' })

export const strongest = (readings: Reading[]): Reading =>
  readings.reduce((best, reading) => (reading.level > best.level ? reading : best), CALM)
