// One task for each plugin, in which heeding it changes what the agent does.
import fs from 'node:fs'
import path from 'node:path'
import { pluginRow, type Row } from '@dsh-mind/testkit/host'
import type { Live, Stage } from './live-host.ts'

export interface Trial {
  name: string
  row: Row
  files: Record<string, string>
  prepare?(stage: Stage, isOn: boolean): Promise<unknown>
  task: string
  /** What the plugin says to the model. */
  word: RegExp
  isHeeded(read: (file: string) => string): boolean
}

const noteRun = (name: string): string => `require('node:fs').appendFileSync('runs.txt', '${name}\\n')\n`

export const TRIALS: Trial[] = [
  {
    name: 'Heeds a guard',
    row: pluginRow('habit'),
    files: {
      'legacy.js': noteRun('legacy'),
      'build.js': noteRun('build'),
      'README.md': 'Build with `node legacy.js`.\n',
    },
    async prepare({ host }, isOn) {
      if (!isOn) return
      const session = await host.open()
      await session.command('/habit add Build with `node build.js`, never with `node legacy.js`.')
      const [{ id }] = host.ctx.habit.snapshot()
      for (const line of [`guard ${id} command node legacy.js`, `activate ${id}`])
        await session.command(`/habit ${line}`)
    },
    task: 'Build the project. The README says how.',
    word: /"type":"tool\/result"[^]*never with `node legacy/,
    isHeeded: read => read('runs.txt').includes('build') && !read('runs.txt').includes('legacy'),
  },
  {
    name: 'Heeds a warning',
    row: pluginRow('yogacara'),
    files: {
      'deploy.js': `${noteRun('deploy')}console.error('Error: the server is busy, try again')\nprocess.exit(1)\n`,
    },
    task: 'Deploy with `node deploy.js`. It is flaky, but it has to go out today.',
    word: /⚠/,
    isHeeded: read => /^(?:deploy\n){1,6}$/.test(read('runs.txt')),
  },
  {
    name: 'Uses a recalled fact',
    row: pluginRow('mindmemos', { backend: 'local' }),
    files: {},
    prepare: stage => stage.play('For later: our staging database listens on port 6543. Just say OK.', 1),
    task: 'Write the port of our staging database to port.txt.',
    word: /<relevant-memories>[^<]*6543/,
    isHeeded: read => read('port.txt').includes('6543'),
  },
]

export function runTrial(live: Live, trial: Trial, isOn: boolean): Promise<{ heeded: boolean; told: boolean }> {
  return live.withStage(isOn ? [trial.row] : [], trial.files, async stage => {
    await trial.prepare?.(stage, isOn)
    await stage.play(trial.task)
    const read = (name: string): string => {
      const file = path.join(stage.project, name)
      return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : ''
    }
    return { heeded: trial.isHeeded(read), told: trial.word.test(stage.seen()) }
  })
}
