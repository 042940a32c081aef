// What the model is sent for a prompt in a new session, on real coding projects. See docs/benchmarks/coding-memory.md.
import { parseArgs } from 'node:util'
import { DEFAULT_MODEL } from '../packages/mindmemos/src/store/model-files.ts'
import { readProjects } from './coding-memory/data.ts'
import { type Outcome, play } from './coding-memory/play.ts'
import { FIGURES } from './coding-memory/score.ts'
import { dataFolder, report } from './kit/report.ts'

const TITLE = 'mindmemos: recall in coding work'

// The data's times, and so its "yesterday", are in UTC.
process.env.TZ = 'UTC'
const folder = dataFolder(TITLE)
const { values } = parseArgs({ options: { 'words-only': { type: 'boolean' } }, strict: false })

for (const mode of folder ? (['words', 'model'] as const).slice(0, values['words-only'] ? 1 : 2) : []) {
  const outcomes = new Map<string, Outcome[]>()
  for (const project of readProjects(folder ?? ''))
    outcomes.set(project.name, await play(project, mode === 'model' ? DEFAULT_MODEL : undefined))
  const all = [...outcomes.values()].flat()
  report(`${TITLE}, ${mode === 'model' ? 'with the model' : 'words only'}`, [
    ...FIGURES.map(({ name, of, targets }) => {
      const { value, count } = of(all)
      const target = targets[mode]
      return {
        name: `${name} (${count})`,
        value: value.toFixed(2),
        target: target?.toFixed(2),
        met: target === undefined ? undefined : value >= target,
      }
    }),
    ...Array.from(outcomes, ([name, own]) => ({
      name: `${name}, in the order above`,
      value: FIGURES.map(({ of }) => of(own).value.toFixed(2).replace('NaN', 'none')).join('; '),
    })),
  ])
}
