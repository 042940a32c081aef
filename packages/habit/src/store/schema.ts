// The format of store.json. Format 2 only adds optional fields, so a format 1 file is read as it is.
import path from 'node:path'
import { projectOfCheckout } from '@dsh-mind/shared/project/project'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { messageOf } from '@dsh-mind/shared/text/errors'
import QuickLRU from 'quick-lru'
import * as z from 'zod'
import { checkGuard } from '../core/guards.ts'
import { visibleLine } from '../core/texts.ts'
import { ACTIONS, CONFIDENCES, ROUTES, SCOPES, SIGNAL_KINDS, type State, STATUSES } from '../core/types.ts'

export const FORMAT_VERSION = 2

/** As far as a `Date` reaches. */
export const time = z.number().min(-8.64e15).max(8.64e15)
const count = z.int().min(0).default(0)

/** People edit this file, so a listed word may have any case. */
export const oneOf = <const Words extends readonly string[]>(words: Words): z.ZodType<Words[number]> =>
  z.string().trim().toLowerCase().pipe(z.enum(words))

const modelRoute = z.object({ provider: z.string(), model: z.string() })
const memoryLink = z.object({
  id: z.string(),
  project: z.string().optional(),
  content: z.string().optional(),
  injects: z.boolean(),
})
const line = z.string().overwrite(oneLine)
const rule = z.string().overwrite(visibleLine)

const projects = new QuickLRU<string, string>({ maxSize: 500 })

/** Format 1 took a worktree for a project of its own. */
const project = z.string().overwrite(stored => {
  if (!projects.has(stored)) projects.set(stored, path.win32.isAbsolute(stored) ? projectOfCheckout(stored) : stored)
  return projects.get(stored) ?? stored
})

const guard = z
  .object({ command: rule.optional(), path: rule.optional(), strict: z.boolean().optional() })
  .superRefine((given, context) => {
    try {
      checkGuard(given)
    } catch (error) {
      context.addIssue(messageOf(error))
    }
  })

const habit = z
  .object({
    id: line.min(1).max(100),
    habit: rule.min(1),
    status: oneOf(STATUSES).default('pending'),
    scope: oneOf(SCOPES).default('global'),
    project: project.optional(),
    folder: z.string().optional(),
    guard: guard.optional(),
    confidence: oneOf(CONFIDENCES).default('high'),
    evidence: z.array(line).default([]),
    evidenceCount: count,
    cameBack: count,
    createdAt: time.default(0),
    history: z.array(z.object({ action: oneOf(ACTIONS), at: time, route: oneOf(ROUTES) })).default([]),
    proposed: line.optional(),
    approved: rule.optional(),
    approvedGuard: z.string().optional(),
    guardStops: z.int().min(0).optional(),
    guardOverrides: z.int().min(0).optional(),
    activeSince: time.optional(),
    placedAt: time.optional(),
    retireEvidence: line.optional(),
    onceReplaced: line.optional(),
    replaces: line.optional(),
    replacedBy: line.optional(),
    exported: z.object({ project: z.string(), line }).optional(),
    memory: z.union([z.literal('wanted'), memoryLink]).optional(),
  })
  .refine(each => each.scope === 'global' || each.project, 'a project habit needs its "project" folder')

const signal = z.object({
  id: z.string(),
  kind: oneOf(SIGNAL_KINDS),
  text: line,
  context: line,
  at: time,
  sessionId: z.string(),
  project,
  folder: z.string().optional(),
  route: modelRoute.optional(),
  scanned: z.boolean(),
  attempts: count,
  claim: z.object({ token: z.string(), pid: z.int(), until: time }).optional(),
  countedFor: z.string().optional(),
  wasJudged: z.boolean().optional(),
})

const judge = z.object({
  recentCalls: z.array(time).default([]),
  calls: count,
  inputTokens: count,
  outputTokens: count,
  last: z
    .object({ at: time, route: modelRoute, proposals: count, problem: line.optional(), problemZh: line.optional() })
    .optional(),
  backoff: z.object({ failures: z.int().min(1), failedAt: time }).optional(),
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
