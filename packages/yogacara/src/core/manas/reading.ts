import type { Reading } from './types.ts'

export type { Reading }

export const CALM: Reading = Object.freeze({ level: 0, evidence: '' })

/** The first of the highest. */
export const strongest = (readings: Reading[]): Reading =>
  readings.reduce((best, reading) => (reading.level > best.level ? reading : best), CALM)
