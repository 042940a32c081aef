import { defineOptions, type OptionsSchema } from '@dsh-mind/shared/config/options'
import * as z from 'zod'

const text = z.string().min(1)

export const optionShape = {
  cli: text.default('mindmemos'),
  topK: z.int().min(1).max(100).default(5),
  addMode: z.enum(['async', 'sync']).default('async'),
  userId: text.optional(),
  appId: text.default('deepseek-harness'),
  sessionId: text.optional(),
  minQueryLength: z.int().min(0).default(2),
  maxConversationMessages: z.int().min(1).default(80),
  tokenBudget: z.int().min(1).max(100_000).default(1000),
  backend: z.enum(['cli', 'local']).default('cli'),
  scope: z.enum(['user', 'project']).default('user'),
  recallTimeoutMs: z.int().min(1).max(120_000).default(3000),
  exitWaitMs: z.int().min(0).max(600_000).default(5000),
  maxTurnBytes: z.int().min(2000).max(900_000).default(200_000),
  maxStoreMb: z.int().min(1).max(100_000).default(500),
  tools: z.boolean().default(true),
  embeddingModel: text.optional(),
}

export type Options = z.output<z.ZodObject<typeof optionShape>>

const schema = defineOptions('mindmemos-memory', optionShape)['~standard']
const withoutSetUp = new WeakSet<Options>()

/** Whether the user set neither `backend` nor `cli`, which the defaults would hide. */
export const hasNoSetUp = (options: Options): boolean => withoutSetUp.has(options)

export const Config: OptionsSchema<Options> = {
  '~standard': {
    ...schema,
    validate(given) {
      const result = schema.validate(given)
      const { backend, cli } = (given ?? {}) as Partial<Options>
      if (!result.issues && backend === undefined && cli === undefined) withoutSetUp.add(result.value)
      return result
    },
  },
}
