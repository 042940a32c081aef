import type { Log } from '@dsh-mind/shared/host/log'
import { linkOf } from '../core/memory-links.ts'
import { isInForce, shortId } from '../core/habits.ts'
import { inForceIn, type Prompt, ruleLine, writePrompt } from '../core/in-force.ts'
import type { Delivery } from '../core/overview.ts'
import { counted } from '../core/texts.ts'
import type { Habit, State } from '../core/types.ts'
import { createExportReader, type Exported } from '../store/agents-file.ts'
import type { HabitStore } from '../store/habit-store.ts'

/** Gets active habits to the model, each by one way only. */
export interface Deliverer {
  /** Runs before every step, for one or two `stat`s. A bare session gets nothing from AGENTS.md or dsh-memory. */
  promptFor(project: string, isBare: boolean): string
  deliveries(): Map<string, Delivery>
  exportedLines(this: void, project: string): ReadonlySet<string>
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
  const exportedIn = createExportReader()
  const prompts = new WeakMap<State, Map<string, Cached>>()

  function reportBudget(project: string, { overBudget }: Prompt): void {
    const key = `budget ${project}`
    if (overBudget.length === 0) return log.resolve(key)
    const ids = overBudget.map(habit => shortId(habit.id)).join(' ')
    log.notice(
      key,
      `promptBudgetBytes (${budgetBytes}) is used up in ${project}, so ${counted(overBudget.length, 'habit')} in force will not be sent; pause some or raise it: ${ids}`,
    )
  }

  function cachedFor(project: string): Cached {
    const state = store.read()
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

  return {
    exportedLines: project => exportedIn(project).lines,
    promptFor(project, isBare) {
      const cached = cachedFor(project)
      const exported = cached.hasOwn && !isBare ? exportedIn(project) : undefined
      const viaMemory = !isBare && cached.hasLinked && hasMemory()
      const key = `${viaMemory} ${exported?.stamp}`
      if (cached.key === key) return cached.text
      const prompt = writePrompt(
        cached.habits.filter(habit => !otherWay(habit, viaMemory, exported)),
        budgetBytes,
      )
      reportBudget(project, prompt)
      cached.key = key
      return (cached.text = prompt.text)
    },
    deliveries() {
      const active = store.read().habits.filter(isInForce)
      const ways = new Map<string, Delivery>(active.map(habit => [habit.id, 'prompt']))
      const viaMemory = hasMemory()
      for (const project of new Set(active.map(habit => (habit.scope === 'project' ? habit.project : undefined)))) {
        const exported = project ? exportedIn(project) : undefined
        const ours = inForceIn(active, project).filter(habit => {
          const way = otherWay(habit, viaMemory, exported)
          if (way) ways.set(habit.id, way)
          return !way
        })
        for (const habit of writePrompt(ours, budgetBytes).overBudget) ways.set(habit.id, 'over-budget')
      }
      return ways
    },
  }
}
