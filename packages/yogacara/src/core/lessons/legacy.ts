// Reads the seeds of dsh-yogacara 0.2.0's `alaya.json`.
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import * as z from 'zod'
import { MAX_LESSON_CHARS, MAX_SITUATION_CHARS, merged, type Seed } from './seed.ts'

const within = (low: number, high: number, fallback: number): z.ZodType<number> =>
  z
    .union([z.number(), z.string().min(1).transform(Number).pipe(z.number())])
    .transform(value => Math.min(high, Math.max(low, value)))
    .catch(fallback)

const LATEST_TIME = 8.64e15

const legacyFile = z.object({ tables: z.object({ seeds: z.record(z.string(), z.unknown()).default({}) }) })

const legacySeed = z.object({
  potency: within(0, 1, 0.5),
  valence: within(-1, 1, 0),
  count: within(1, 1e9, 1),
  firstAt: within(0, LATEST_TIME, 0),
  lastAt: within(0, LATEST_TIME, 0),
  lesson: z.string().catch(''),
})

/** That plugin put a command's first argument in the key, which may be a token. */
const withoutTokens = (key: string): string =>
  key.replace(/^(bash:[^-]+)-(.*)$/s, (whole, command: string, argument: string) => {
    const isSecret =
      excerpt(argument, MAX_SITUATION_CHARS).includes('[masked]') || /(?=\w{0,40}\d)\w{20}/.test(argument)
    return isSecret ? command : whole
  })

function readSeed(key: string, raw: unknown, now: number): Seed | undefined {
  const old = legacySeed.safeParse(raw).data
  const situation = excerpt(withoutTokens(key), MAX_SITUATION_CHARS)
  if (!old || !situation) return undefined
  const text = excerpt(old.lesson, MAX_LESSON_CHARS)
  // It took most ordinary messages for interruptions, and a failed command for a success.
  if (situation === 'chat:interrupted' && !text) return undefined
  return {
    situation,
    potency: old.potency,
    valence: situation.startsWith('bash:') ? 0 : old.valence,
    count: Math.round(old.count),
    firstAt: old.firstAt || now,
    lastAt: old.lastAt || now,
    lesson: text ? { text, author: 'agent' } : undefined,
    isFromFormat1: true,
  }
}

/** Throws when `json` is not that plugin's store. */
export function readLegacySeeds(json: unknown, now: number): Seed[] {
  const file = legacyFile.safeParse(json).data
  if (!file) throw new Error('it has no "tables", so it is not a dsh-yogacara store')
  const seeds = Object.entries(file.tables.seeds).flatMap(([key, raw]) => readSeed(key, raw, now) ?? [])
  // Keys that differed only by a token are now the same.
  return [...Map.groupBy(seeds, ({ situation }) => situation).values()].map(same => same.reduce(merged))
}
