import { defineOptions } from '@dsh-mind/shared/config/options'
import * as z from 'zod'
import { AWARENESS_MODES, DEFAULT_SETTINGS as DEFAULTS } from './core/settings.ts'

export const NAME = 'yogacara'

/** The longest delay that a timer takes. */
const MAX_DELAY_MS = 2 ** 31 - 1

export const optionShape = {
  awareness: z.enum(AWARENESS_MODES).default(DEFAULTS.awareness),
  placement: z.enum(['context', 'section']).default('context'),
  promptSection: z.boolean().default(DEFAULTS.promptSection),
  promptMaxFactors: z.int().min(1).max(51).default(DEFAULTS.promptMaxFactors),
  manasWarning: z.number().min(0).max(1).default(DEFAULTS.manasWarning),
  verifyClaims: z.boolean().default(DEFAULTS.verifyClaims),
  stopAfterSteps: z.int().min(0).default(DEFAULTS.stopAfterSteps),
  observeTools: z.boolean().default(DEFAULTS.observeTools),
  observeChat: z.boolean().default(DEFAULTS.observeChat),
  halfLifeMs: z.number().min(1000).default(DEFAULTS.halfLifeMs),
  seedHalfLifeMs: z.number().min(60_000).default(DEFAULTS.seedHalfLifeMs),
  maxSeeds: z.int().min(1).default(2000),
  flushIntervalMs: z.number().min(0).max(MAX_DELAY_MS).default(15_000),
  domain: z
    .string()
    .regex(/^[a-z][a-z0-9_]*$/)
    .default('alaya'),
}

export type Options = z.output<z.ZodObject<typeof optionShape>>

export const Config = defineOptions(NAME, optionShape)
