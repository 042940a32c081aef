export const AWARENESS_MODES = ['report', 'felt', 'silent'] as const

/** The options that the model itself depends on. */
export interface Settings {
  observeChat: boolean
  observeTools: boolean
  promptSection: boolean
  awareness: (typeof AWARENESS_MODES)[number]
  verifyClaims: boolean
  /** 0 is off. */
  stopAfterSteps: number
  promptMaxFactors: number
  manasWarning: number
  halfLifeMs: number
  seedHalfLifeMs: number
}

export const DEFAULT_SETTINGS: Settings = {
  observeChat: true,
  observeTools: true,
  promptSection: true,
  awareness: 'report',
  verifyClaims: true,
  stopAfterSteps: 0,
  promptMaxFactors: 5,
  manasWarning: 0.5,
  halfLifeMs: 300_000,
  seedHalfLifeMs: 1_209_600_000,
}
