// The hand-over to dsh-memory. The store says what is wanted, so a change made in a terminal is carried out here too.
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { type Fields, fields, list, string } from '@dsh-mind/shared/events/fields'
import type { Tasks } from '@dsh-mind/shared/host/tasks'
import * as z from 'zod'
import { shortId } from '../core/habits.ts'
import {
  followRecord,
  isOpen,
  linkOf,
  type MemoryRecord,
  ownsRecord,
  recordFolder,
  takeRecord,
  wasEdited,
} from '../core/memory-links.ts'
import type { Habit, MemoryLink } from '../core/types.ts'
import type { Deps } from './deps.ts'
import { doing, fault } from '../messages/faults.ts'

const WORK = doing.handingOver()
const DEADLINE_MS = 10_000
export const GATE_TOOLS = ['memory_confirm', 'memory_update', 'memory_forget']
const DENIAL = "This memory is one of the user's habits. Only the user can approve, change or remove it."

/** 0.2 ignores the project argument, and lists synchronously. */
export interface Memory {
  remember(input: { content: string; namespace: string; keywords: string[] }, project?: string): unknown
  list(filter: { namespace: string }, project?: string): unknown
  forget(id: string, project?: string): unknown
}

const recordSchema = z.object({
  id: z.string(),
  status: z.string().catch(''),
  injected: z.boolean().optional().catch(undefined),
  content: z.string().optional().catch(undefined),
})

export interface Handover {
  /** Brings dsh-memory and the store into step, in the background. */
  sync(this: void): void
  followChange(this: void, change: unknown): void
  /** Why the model may not call one of `GATE_TOOLS` with these arguments. */
  denialFor(this: void, args: Fields): string | undefined
}

/** dsh-memory takes no signal, so we stop waiting instead. */
async function within(signal: AbortSignal, call: () => Promise<void>): Promise<void> {
  signal.throwIfAborted()
  const late = Promise.withResolvers<never>()
  const giveUp = (): void => late.reject(signal.reason)
  signal.addEventListener('abort', giveUp)
  try {
    await Promise.race([call(), late.promise])
  } finally {
    signal.removeEventListener('abort', giveUp)
  }
}

export function createHandover(deps: Deps, tasks: Tasks, memoryOf: () => Memory | undefined): Handover {
  const { store, log, viaMemory } = deps
  const isWanted = (habit: Habit): boolean => viaMemory && habit.memory === 'wanted'
  let rounds = 0

  function follow(id: string, record?: MemoryRecord): void {
    store.update(state => followRecord({ state, viaMemory, at: Date.now(), route: 'dsh-memory' }, id, record))
  }

  async function handOver(memory: Memory, habit: Habit): Promise<void> {
    const input = { content: habit.habit, namespace: habit.scope, keywords: ['habit'] }
    const project = recordFolder(habit)
    const record = recordSchema.safeParse(await memory.remember(input, project)).data
    if (!record) {
      store.update(state => takeRecord(state, habit))
      throw new PhraseError(fault.noRecord())
    }
    try {
      store.update(state => takeRecord(state, habit, record))
    } catch (error) {
      // We could not keep the model's tools from a record that we have no note of.
      await memory.forget(record.id, project)
      throw error
    }
    if (record.status !== 'suggested') {
      const id = shortId(habit.id)
      log.warn(
        `dsh-memory took ${id} as "${record.status}" with no second gate, so it is taken back; use /habit activate ${id}`,
      )
    }
  }

  async function remove(memory: Memory, { id, project }: MemoryLink): Promise<void> {
    const found = await memory.forget(id, project)
    store.update(state => (state.staleMemories = state.staleMemories.filter(link => link.id !== id)))
    if (found === false)
      log.warn(`dsh-memory did not find its record ${id}; if its page still shows it, delete it there`)
  }

  async function followGates(memory: Memory, habits: Habit[], project?: string): Promise<void> {
    const listed = list(await memory.list({ namespace: project ? 'project' : 'global' }, project))
    const records = new Map(listed.map(record => [fields(record).id, record]))
    for (const habit of habits) {
      const record = recordSchema.safeParse(records.get(linkOf(habit)?.id)).data
      if (!record) continue
      const isEdited = wasEdited(habit, record)
      if (isEdited || isOpen(habit, record) !== (habit.status === 'active')) follow(record.id, record)
      // A text that we had to change goes back as a new record, in another round.
      if (isEdited) sync()
    }
  }

  async function bringIntoStep(memory: Memory, signal: AbortSignal): Promise<void> {
    // One record that dsh-memory refuses must not keep a discarded one in force.
    const attempt = (call: () => Promise<void>): Promise<void> =>
      within(signal, () => call().catch((error: unknown) => log.failure(WORK, error)))

    for (const habit of store.read().habits.filter(isWanted)) await attempt(() => handOver(memory, habit))
    for (const link of store.read().staleMemories) await attempt(() => remove(memory, link))
    const linked = Map.groupBy(store.read().habits.filter(linkOf), habit => linkOf(habit)?.project)
    for (const [project, habits] of linked) await attempt(() => followGates(memory, habits, project))
  }

  function sync(): void {
    // A typo in the store is no fault of the hand-over.
    const { habits = [], staleMemories = [] } = log.guard(doing.reading(), store.read) ?? {}
    const memory = memoryOf()
    if (!memory) {
      if (viaMemory && habits.some(isWanted)) {
        log.notice('memory', fault.noMemory())
      }
      return
    }
    log.resolve('memory')
    const hasWork = staleMemories.length > 0 || habits.some(habit => isWanted(habit) || linkOf(habit))
    // A request during a round asks for one more.
    if (!hasWork || rounds++ > 0) return
    tasks.run(WORK, DEADLINE_MS, async signal => {
      try {
        for (let done = 0; done < rounds;) {
          done = rounds
          await bringIntoStep(memory, signal)
        }
      } finally {
        rounds = 0
      }
    })
  }

  return {
    sync: () => log.guard(WORK, sync),
    denialFor: ({ id }) => (ownsRecord(store.read(), string(id)?.trim() ?? '') ? DENIAL : undefined),
    followChange: change =>
      log.guard(WORK, () => {
        const { operation, id } = fields(change)
        if (operation !== 'forgotten') return sync()
        if (typeof id === 'string' && ownsRecord(store.read(), id)) follow(id)
      }),
  }
}
