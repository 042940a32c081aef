import fs from 'node:fs'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { inForceIn, ruleLine } from '../core/in-force.ts'
import { counted } from '../core/texts.ts'
import { agentsFile, MAX_TRUSTED_BYTES, writeBlock } from '../store/agents-file.ts'
import type { Deps } from './deps.ts'

/** Global habits stay out: they are the user's own, and AGENTS.md is usually committed. */
export function exportHabits({ store }: Deps, project: string, checkout: string): string {
  const file = agentsFile(checkout)
  const { own, global, changed } = store.update(state => {
    const { project: own = [], global = [] } = Object.groupBy(inForceIn(state.habits, project), habit => habit.scope)
    const earlier = state.habits.flatMap(habit => habit.exported?.line ?? [])
    for (const habit of own) habit.exported = { project: checkout, line: ruleLine(habit.habit) }
    const rules = own.map(habit => ruleLine(habit.habit))
    return { own, global, changed: writeBlock(checkout, rules, earlier) }
  })

  const lines =
    own.length === 0
      ? [
          `No project habit is active in ${project}; ${changed ? `the block is removed from ${file}` : 'nothing is written'}.`,
        ]
      : [
          `${file} ${changed ? 'now holds' : 'already holds'} ${counted(own.length, 'habit')}.`,
          fs.statSync(file).size > MAX_TRUSTED_BYTES
            ? `The file is over ${MAX_TRUSTED_BYTES / 1024} KiB and dsh may cut it short, so the plugin still sends them too.`
            : 'dsh loads that file, so the plugin no longer sends them. Export again after you change one.',
        ]
  if (global.length > 0)
    lines.push(`Left out, and still sent by the plugin: ${counted(global.length, 'global habit')}.`)
  return lines.map(oneLine).join('\n')
}
