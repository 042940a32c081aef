// The stored form of the ledger, and of what reading calls remembers.
import * as z from 'zod'
import type { ActMemory } from '../calls/memory.ts'
import type { Ledger } from '../ledger.ts'
import { CHECK_KINDS } from '../toolchains/types.ts'
import { savedAs } from './saved-as.ts'

const [number, text, flag] = [z.number(), z.string(), z.boolean()]
const texts = z.array(text)
const files = z.array(z.object({ id: text }))
export const scope = z.object({
  checks: z.array(z.enum(CHECK_KINDS)),
  toolchain: text,
  targets: texts,
  filter: text,
  failedIn: texts.optional(),
})
const command = z.object({
  situation: text,
  label: text,
  line: text,
  call: number,
  scope: scope.optional(),
  setup: number.optional(),
})

export const savedActs = savedAs<ActMemory>()(
  z.object({
    cwd: text.optional(),
    root: text.optional(),
    elsewhere: text.optional(),
    jobs: z.array(
      command.extend({
        id: text,
        goal: text.optional(),
        scripts: texts,
        exitHidden: flag,
        inTerminal: flag.optional(),
        isOutdated: flag,
      }),
    ),
    editors: z.array(z.object({ id: text, targets: texts })),
  }),
)

const run = command.extend({
  error: text.optional(),
  step: number,
  result: z.enum(['passed', 'flaky', 'failed', 'failed-before', 'never-ran']),
  failures: number,
  isOwn: flag,
  caveat: text.optional(),
})

export const savedLedger = savedAs<Ledger>()(
  z.object({
    step: number,
    turnStart: number,
    settledAt: number,
    edits: z.array(
      z.object({
        id: text,
        role: z.enum(['source', 'test', 'doc', 'data', 'scratch', 'outside']),
        step: number,
        codeStep: number,
        lines: number,
      }),
    ),
    runs: z.array(run),
    commands: z.array(z.object({ id: text, step: number })),
    unseen: z.object({ what: text, step: number }).optional(),
    correctedAt: number.optional(),
    changedAt: number,
    running: text.optional(),
    knownChecks: z.array(z.object({ id: z.enum(CHECK_KINDS), label: text })),
    created: files,
    read: files,
    isReverted: flag,
    oldFaults: z.array(z.object({ id: number })),
    wins: number,
    uncheckedEdits: number,
    hasJustFailed: flag,
    denied: text,
  }),
)
