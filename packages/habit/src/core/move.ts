// Moves what is stored for a checkout's old path to its new one.
import type { State } from './types.ts'

export function moveProject(state: State, from: string[], to: string): { habits: number; signals: number } {
  function moved(folder: string): string {
    const old = from.find(each => folder.startsWith(each) && /^(?:[\\/]|$)/.test(folder.slice(each.length)))
    return old === undefined ? folder : to + folder.slice(old.length)
  }
  const habits = state.habits.filter(habit => from.includes(habit.project ?? ''))
  const signals = state.signals.filter(signal => from.includes(signal.project))
  for (const each of [...habits, ...signals]) {
    each.project = to
    each.folder &&= moved(each.folder)
  }
  // AGENTS.md and dsh-memory's records are inside the checkout, and went with it.
  for (const { exported, memory } of habits) {
    if (exported) exported.project = moved(exported.project)
    if (typeof memory === 'object') memory.project &&= moved(memory.project)
  }
  return { habits: habits.length, signals: signals.length }
}
