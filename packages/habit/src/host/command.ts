import { registerCommand } from '@dsh-mind/shared/host/command'
import type { Log } from '@dsh-mind/shared/host/log'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { projectOf } from '@dsh-mind/shared/storage/paths'
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { type Caller, firstWord, VERBS } from '../cli/verbs.ts'
import type { Engine } from '../app/engine.ts'

const USAGE = VERBS.map(({ name, usage, description }) => `${`/habit ${name} ${usage}`.padEnd(36)}${description}`).join(
  '\n',
)

export function registerHabitCommand(ctx: HostContext, engine: Engine, log: Log): void {
  const shown: Caller['shown'] = new Map()
  registerCommand(ctx, {
    name: 'habit',
    description: 'Review and manage the habits learnt from your corrections',
    hint: `[${VERBS.map(verb => verb.name).join('|')}|help]`,
    run(input, session) {
      const [word, rest] = firstWord(input)
      const name = word.toLowerCase() || 'list'
      if (name === 'help') return `Habits are rules learnt from your corrections.\n${USAGE}`
      const verb = VERBS.find(each => each.name === name)
      if (!verb) throw new Error(`/habit has no "${clip(oneLine(word), 40)}"\n${USAGE}`)
      const notices = log.notices().map(notice => notice.text)
      return verb.run(rest, {
        engine,
        desk: engine.desk('command'),
        command: '/habit',
        project: projectOf(session.cwd),
        notices,
        shown,
      })
    },
  })
}
