import fs from 'node:fs'
import { joined, type Text } from '@dsh-mind/shared/messages/phrase'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { inForceIn, ruleLine } from '../core/in-force.ts'
import { agentsFile, MAX_TRUSTED_BYTES, writeBlock } from '../store/agents-file.ts'
import type { Deps } from './deps.ts'
import { say } from '../messages/replies.ts'

/** Global habits stay out: they are the user's own, and AGENTS.md is usually committed. */
export function exportHabits({ store }: Deps, project: string, checkout: string): Text {
  const file = agentsFile(checkout)
  const { own, global, changed } = store.update(state => {
    const { project: own = [], global = [] } = Object.groupBy(inForceIn(state.habits, project), habit => habit.scope)
    const earlier = state.habits.flatMap(habit => habit.exported?.line ?? [])
    for (const habit of own) habit.exported = { project: checkout, line: ruleLine(habit.habit) }
    const rules = own.map(habit => ruleLine(habit.habit))
    return { own, global, changed: writeBlock(checkout, rules, earlier) }
  })

  const values = { project: oneLine(project), file: oneLine(file), n: own.length }
  const leftOut = global.length > 0 && say.leftOut({ n: global.length })
  if (own.length === 0) return joined([(changed ? say.blockRemoved : say.nothingWritten)(values), leftOut])
  const isLarge = fs.statSync(file).size > MAX_TRUSTED_BYTES
  const sending = isLarge ? say.largeFile({ n: MAX_TRUSTED_BYTES / 1024 }) : say.loadedFile()
  return joined([(changed ? say.written : say.unchanged)(values), sending, leftOut])
}
