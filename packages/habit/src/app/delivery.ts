// Gets active habits to the model, each by one way only.
import type { SessionInfo } from '@dsh-mind/shared/events/types'
import type { Log } from '@dsh-mind/shared/host/log'
import { checkoutOf, projectOf } from '@dsh-mind/shared/project/project'
import { findConflicts } from '../core/conflicts.ts'
import { fewIds, isInForce } from '../core/habits.ts'
import { inForceIn, ruleLine, writePrompt } from '../core/in-force.ts'
import { linkOf } from '../core/memory-links.ts'
import { type Deliveries, type Delivery, ELSEWHERE } from '../core/overview.ts'
import type { Habit, Place, State } from '../core/types.ts'
import { createExportReader, type Exported } from '../store/agents-file.ts'
import type { HabitStore } from '../store/habit-store.ts'
import { doing, fault } from '../messages/faults.ts'

const NOTICE_KEY = 'budget '

export interface Deliverer {
  /** The same list until the store changes. */
  inForce(project: string): Habit[]
  /** Runs before every step, for one or two `stat`s. A bare session gets nothing from AGENTS.md or dsh-memory. */
  promptFor(session: SessionInfo, isBare: boolean): string
  /** Each project is judged by its main checkout's AGENTS.md, and the one of `here` by that checkout's. */
  deliveries(here?: Place): Deliveries
  exportedLines(this: void, checkout: string): ReadonlySet<string>
  /** Takes back the notices whose habits fit by now. */
  reviewNotices(): void
}

interface Cached {
  habits: Habit[]
  hasOwn: boolean
  hasLinked: boolean
  key?: string
  text: string
}

function otherWay(habit: Habit, hasMemory: boolean, exported?: Exported): Delivery | undefined {
  if (hasMemory && linkOf(habit)?.injects) return 'dsh-memory'
  return exported?.isLoaded && exported.lines.has(ruleLine(habit.habit)) ? 'agents-file' : undefined
}

export function createDelivery(store: HabitStore, budgetBytes: number, log: Log, hasMemory: () => boolean): Deliverer {
  const exportedIn = createExportReader(
    () => store.lastGood()?.habits.flatMap(habit => habit.exported?.line ?? []) ?? [],
  )
  const prompts = new WeakMap<State, Map<string, Cached>>()
  let reviewed: State | undefined

  function reportBudget(project: string, overBudget: Habit[]): void {
    if (overBudget.length === 0) return log.resolve(NOTICE_KEY + project)
    log.notice(
      NOTICE_KEY + project,
      fault.budget({ bytes: budgetBytes, project, n: overBudget.length, ids: fewIds(overBudget) }),
    )
  }

  function cachedFor(state: State, project: string): Cached {
    const byProject = prompts.get(state) ?? new Map<string, Cached>()
    let cached = byProject.get(project)
    if (!cached) {
      const habits = inForceIn(state.habits, project)
      const hasOwn = habits.some(habit => habit.scope === 'project')
      cached = { habits, hasOwn, hasLinked: habits.some(habit => linkOf(habit)?.injects), text: '' }
      prompts.set(state, byProject.set(project, cached))
    }
    return cached
  }

  function deliveries(here?: Place): Deliveries {
    const { habits } = store.read()
    const active = habits.filter(isInForce)
    const conflicts = findConflicts(habits)
    const found: Deliveries = { ways: new Map(active.map(habit => [habit.id, 'prompt'])), overBudget: new Map() }
    const projects = active.flatMap(habit => (habit.scope === 'project' && habit.project) || [])
    for (const project of new Set([...projects, ELSEWHERE])) {
      const exported = project ? exportedIn(project === here?.project ? checkoutOf(here.folder) : project) : undefined
      const ours = inForceIn(active, project, conflicts).filter(habit => {
        const way = otherWay(habit, hasMemory(), exported)
        if (way) found.ways.set(habit.id, way)
        return !way
      })
      const { overBudget } = writePrompt(ours, budgetBytes)
      for (const habit of overBudget) found.ways.set(habit.id, 'over-budget')
      found.overBudget.set(project, overBudget)
    }
    return found
  }

  return {
    deliveries,
    inForce: project => cachedFor(store.read(), project).habits,
    exportedLines: checkout => exportedIn(checkout).lines,
    promptFor(session, isBare) {
      // A typo in the store must not withdraw the rules from a running session.
      const state = log.guard(doing.reading(), store.read) ?? store.lastGood()
      if (!state) return ''
      const project = projectOf(session.cwd)
      const cached = cachedFor(state, project)
      const checkout = checkoutOf(session.cwd)
      // After a move to another worktree we cannot tell which AGENTS.md the model has.
      const readsFile = cached.hasOwn && !isBare && checkoutOf(session.folder ?? session.cwd) === checkout
      const exported = readsFile ? exportedIn(checkout) : undefined
      const viaMemory = !isBare && cached.hasLinked && hasMemory()
      const key = `${viaMemory} ${exported?.stamp}`
      if (cached.key === key) return cached.text
      const ours = cached.habits.filter(habit => !otherWay(habit, viaMemory, exported))
      const prompt = writePrompt(ours, budgetBytes)
      reportBudget(project, prompt.overBudget)
      cached.key = key
      return (cached.text = prompt.text)
    },
    reviewNotices() {
      const keys = log.notices().flatMap(({ key }) => (key.startsWith(NOTICE_KEY) ? key : []))
      if (keys.length === 0 || reviewed === store.read()) return
      reviewed = store.read()
      const { overBudget } = deliveries()
      for (const project of keys.map(key => key.slice(NOTICE_KEY.length)))
        reportBudget(project, overBudget.get(project) ?? overBudget.get(ELSEWHERE) ?? [])
    },
  }
}
