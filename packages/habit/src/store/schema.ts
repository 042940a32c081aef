import { oneLine } from '@dsh-mind/shared/text/clip'
import * as z from 'zod'
import { visibleLine } from '../core/texts.ts'
import { ACTIONS, CONFIDENCES, ROUTES, SCOPES, type State, STATUSES } from '../core/types.ts'

export const FORMAT_VERSION = 1

/** As far as a `Date` reaches. */
export const time = z.number().min(-8.64e15).max(8.64e15)
const count = z.int().min(0).default(0)

/** People edit this file, so a listed word may have any case. */
export const oneOf = <const Words extends readonly string[]>(words: Words): z.ZodType<Words[number]> =>
  z.string().trim().toLowerCase().pipe(z.enum(words))

const modelRoute = z.object({ provider: z.string(), model: z.string() })
const memoryLink = z.object({ id: z.string(), project: z.string().optional(), injects: z.boolean() })
const line = z.string().overwrite(oneLine)
const rule = z.string().overwrite(visibleLine)

const habit = z
  .object({
    id: line.min(1).max(100),
    habit: rule.min(1),
    status: oneOf(STATUSES).default('pending'),
    scope: oneOf(SCOPES).default('global'),
    project: z.string().optional(),
    confidence: oneOf(CONFIDENCES).default('high'),
    evidence: z.array(line).default([]),
    evidenceCount: count,
    cameBack: count,
    createdAt: time.default(0),
    history: z.array(z.object({ action: oneOf(ACTIONS), at: time, route: oneOf(ROUTES) })).default([]),
    proposed: line.optional(),
    approved: rule.optional(),
    activeSince: time.optional(),
    replaces: line.optional(),
    replacedBy: line.optional(),
    exported: z.object({ project: z.string(), line }).optional(),
    memory: z.union([z.literal('wanted'), memoryLink]).optional(),
  })
  .refine(each => each.scope === 'global' || each.project, 'a project habit needs its "project" folder')

const signal = z.object({
  id: z.string(),
  kind: oneOf(['rule', 'correction']),
  text: line,
  context: line,
  at: time,
  sessionId: z.string(),
  project: z.string(),
  route: modelRoute.optional(),
  scanned: z.boolean(),
  attempts: count,
  claim: z.object({ token: z.string(), pid: z.int(), until: time }).optional(),
  countedFor: z.string().optional(),
})

const judge = z.object({
  recentCalls: z.array(time).default([]),
  calls: count,
  inputTokens: count,
  outputTokens: count,
  last: z.object({ at: time, route: modelRoute, proposals: count, problem: line.optional() }).optional(),
})

export const stateSchema: z.ZodType<State> = z.object({
  habits: z
    .array(habit)
    .refine(habits => new Set(habits.map(each => each.id)).size === habits.length, 'two habits have the same id'),
  signals: z.array(signal).default([]),
  judge: judge.prefault({}),
  staleMemories: z.array(memoryLink).default([]),
  legacyImported: z.boolean().default(false),
  seen: z.array(z.string()).default([]),
})
