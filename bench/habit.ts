// What 500 guards cost, and how often ordinary messages are taken for a change of mind.
import fs from 'node:fs'
import path from 'node:path'
import { typedProse } from '@dsh-mind/shared/corrections/prose'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { bash, type Reply, tool } from '@dsh-mind/testkit/model'
import { createWorld } from '@dsh-mind/testkit/world'
import { findChangeOfMind, marksChange } from '../packages/habit/src/core/change-of-mind/detect.ts'
import { guardLabel } from '../packages/habit/src/core/habits.ts'
import type { Guard } from '../packages/habit/src/core/types.ts'
import { stateSchema } from '../packages/habit/src/store/schema.ts'
import { LANGUAGES, readRows } from './corrections/rows.ts'
import { profile, type Spent } from './cost/profile.ts'
import { dataFolder, type Measure, median, percent, report } from './kit/report.ts'
import { MADE_UP } from './habit/made-up.ts'

const GUARDS = 500
const STEPS = 30
const WARM_UP_TURNS = 3
const MEASURED_TURNS = 7

const range = (count: number): number[] => Array.from({ length: count }, (_, n) => n)

/** Half guard commands and half files. A quarter name the program that the turn runs. None matches. */
const guardOf = (n: number): Guard =>
  [{ command: `tool${n}` }, { command: `git verb${n} --force` }, { path: `gen/part${n}/**` }, { path: `*.ext${n}` }][
    n % 4
  ] ?? {}

const TURNS: Record<string, (turn: number) => Reply[]> = {
  commands: () => range(STEPS).map(n => bash(`git status --short | head -${n + 1} && echo done`)),
  'file writes': turn =>
    range(STEPS).map(n => tool('write', { file_path: `src/${turn}/file${n}.js`, content: 'let a\n' })),
}

async function costs(setUp: 'bare' | 'habits' | 'guards'): Promise<{ spent: Spent[]; requestBytes: number }> {
  const world = await createWorld()
  try {
    const habits = range(GUARDS).map(n => {
      const guard = setUp === 'guards' ? guardOf(n) : undefined
      return {
        id: `h${n}`,
        habit: `Rule ${n}`,
        approved: `Rule ${n}`,
        status: 'active',
        guard,
        approvedGuard: guardLabel(guard),
      }
    })
    const storageRoot = path.join(world.root, 'store')
    fs.mkdirSync(storageRoot)
    fs.writeFileSync(path.join(storageRoot, 'store.json'), JSON.stringify({ formatVersion: 2, habits }))
    const config = { storageRoot, promptBudgetBytes: 8192 }
    const host = await bootHost(world, setUp === 'bare' ? [] : [pluginRow('habit', config, 'build')])
    const [first] = await (await host.open()).say('hello')
    const spent: Spent[] = []
    for (const replies of Object.values(TURNS)) {
      const turns: Spent[] = []
      for (const n of range(WARM_UP_TURNS + MEASURED_TURNS)) {
        const session = await host.open()
        turns.push(await profile(() => session.say('Work', replies(n))))
        if (world.model.requests.splice(0).length <= STEPS) throw new Error('the turn ended early')
        await session.close()
      }
      const measured = turns.slice(WARM_UP_TURNS)
      spent.push({ plugins: median(measured.map(turn => turn.plugins)), host: median(measured.map(turn => turn.host)) })
    }
    const [, after] = await (await host.open()).say('Probe', [bash('git verb1 --force')])
    if (after?.text.includes('Not run:') !== (setUp === 'guards')) throw new Error('the guards were not in force')
    return { spent, requestBytes: first?.raw.length ?? 0 }
  } finally {
    await world.close()
  }
}

async function measureGuards(): Promise<Measure[]> {
  const [bare, habits, guards] = [await costs('bare'), await costs('habits'), await costs('guards')]
  const added = guards.requestBytes - habits.requestBytes
  const shares = Object.keys(TURNS).map((name, n) => {
    const ours = ((guards.spent[n]?.plugins ?? 0) - (habits.spent[n]?.plugins ?? 0)) / STEPS
    const step = (bare.spent[n]?.host ?? 0) / STEPS
    const value = `${percent(ours / step, 2)} (${ours.toFixed(3)} of ${step.toFixed(1)} ms)`
    return { name: `${GUARDS} guards' share of a bare step: ${name}`, value, target: '1%', met: ours / step < 0.01 }
  })
  return [...shares, { name: 'Bytes that they add to a request', value: String(added), target: '0', met: added === 0 }]
}

/** Rules of the kinds that people give, on subjects that come up often. */
const RULES = [
  'Use pnpm, not npm',
  'Run the tests before you commit',
  'Never push to main',
  'Do not add comments to the code',
  'Indent with 2 spaces',
  'Use TypeScript types, never any',
  'Update the README after a change',
  'Do not change the UI style without asking',
  '用中文回答',
  '修改后运行测试',
  '不要删除注释',
  '不要改动页面样式',
]

function measureChangesOfMind(folder: string): Measure[] {
  const { habits } = stateSchema.parse({ habits: RULES.map((habit, id) => ({ id: String(id), habit })) })
  const rows = readRows(path.join(folder, 'corrections/dev.jsonl'))
  return LANGUAGES.map(({ lang, name }) => {
    const typed = rows.filter(row => row.lang === lang).map(row => typedProse(row.text) ?? '')
    const [marked, sent] = [typed.filter(marksChange), typed.filter(text => findChangeOfMind(text, habits))]
    return {
      name: `${name} messages sent at once, with ${RULES.length} habits in force`,
      value: `${sent.length} of ${typed.length} (${percent(sent.length / typed.length)}); ${marked.length} mark a change`,
    }
  })
}

function measureMadeUp(): Measure[] {
  const { habits } = stateSchema.parse({ habits: Object.keys(MADE_UP).map((habit, id) => ({ id: String(id), habit })) })
  return (['changes', 'mentions'] as const).map(kind => {
    const texts = Object.values(MADE_UP).flatMap(each => each[kind])
    const sent = texts.filter(text => findChangeOfMind(text, habits))
    return { name: `Made-up ${kind} sent at once`, value: `${sent.length} of ${texts.length}` }
  })
}

const folder = dataFolder('habit: changes of mind')
report('habit: changes of mind', [...measureMadeUp(), ...(folder ? measureChangesOfMind(folder) : [])])
report('habit: guards', await measureGuards())
