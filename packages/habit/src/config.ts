import { defineOptions, type OptionsSchema } from '@dsh-mind/shared/config/options'
import * as z from 'zod'

const text = z.string().trim().min(1)

export const optionShape = {
  signalThreshold: z.int().min(1).max(100).default(3),
  provider: text.default('deepseek-official'),
  model: text.default('deepseek-v4-flash'),
  storageRoot: text.optional(),
  acrossSessions: z.boolean().default(true),
  signalMaxAgeDays: z.int().min(1).max(3650).default(30),
  extraPhrases: z.array(text.max(200)).max(500).default([]),
  secondGate: z.enum(['own', 'dsh-memory']).default('own'),
  promptBudgetBytes: z.int().min(256).max(65_536).default(4096),
  maxCallsPerDay: z.int().min(0).max(1000).default(20),
  judgeTimeoutMs: z.int().min(100).max(300_000).default(30_000),
}

export type Options = z.output<z.ZodObject<typeof optionShape>>

export const Config: OptionsSchema<Options> = defineOptions('habit', optionShape)
