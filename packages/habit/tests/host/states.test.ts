// After any sequence of actions, what `list` and the page say is in force is what each project's request holds.
import fs from 'node:fs'
import { createLog } from '@dsh-mind/shared/host/log'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createActions } from '../../src/app/actions.ts'
import { createDeps, newId } from '../../src/app/deps.ts'
import { Config } from '../../src/config.ts'
import { HEADING } from '../../src/core/in-force.ts'
import { mergeFindings } from '../../src/core/merge.ts'
import { habitEndpoints } from '../../src/host/web.ts'
import { start, storeFile } from '../setup.ts'

const CONFIG = { promptBudgetBytes: 256 }
const OPPOSITES = [
  ['Indent with tabs', 'Never indent with tabs'],
  ['Use pnpm, not npm', 'Use npm, not pnpm'],
]
const LONG = ['one', 'two', 'three'].map(word => `${word} `.repeat(Math.floor(90 / (word.length + 1))).trim())
const TEXTS = [...OPPOSITES.flat(), 'Indent with 2 spaces', 'Indent with 4 spaces', ...LONG]
const VERBS =
  'add add add judge judge judge retire gates gates gates gates gates activate pause discard restore keep edit scope guard move'

const step = fc.record({
  verb: fc.constantFrom(...VERBS.split(' ')),
  target: fc.nat(),
  text: fc.constantFrom(...TEXTS),
  isGlobal: fc.boolean(),
  place: fc.constantFrom(0, 0, 1),
})

const rulesIn = (prompt: string): string[] =>
  (
    prompt
      .split(HEADING)[1]
      ?.match(/^(?:\n- .*)+/)?.[0]
      .split('\n- ')
      .slice(1) ?? []
  ).sort()
const distinct = (texts: string[]) => [...new Set(texts)].sort()

function inForceByList(list: string, project: string): string[] {
  const rows = [...list.matchAll(/^\w{8} {2}active {5}(.*?) {2}\(((?:project|global),.*)\)$/gm)]
  const hasOwn = rows.some(([, , facts]) => facts.startsWith('project'))
  const isWithheld = (facts: string) =>
    [...facts.matchAll(/NOT SENT in (.*?): over|OVERRIDDEN in (.*?) by/g)]
      .flatMap(([, unsent, overridden]) => (unsent ?? overridden).split(', '))
      .some(place => [project, 'all projects'].includes(place) || (!hasOwn && place.startsWith('projects without')))
  return distinct(rows.filter(([, , facts]) => !isWithheld(facts)).map(([, text]) => text))
}

function inForceByPage({ rows, projects }, project: string): string[] {
  const holds = each => (each.scope === 'global' || !each.project ? true : each.project === project)
  const isSent = row =>
    !row.notSentIn.includes(projects.includes(project) ? project : '') && !row.overriddenBy.some(holds)
  return distinct(rows.filter(row => row.status === 'active' && holds(row) && isSent(row)).map(row => row.habit))
}

test('list, the page and the request agree, and no request holds opposites or text that skipped a gate', async () => {
  const { world, host, habit } = await start(CONFIG)
  const projects = [world.project, world.addProject('second'), world.addProject('third')]
  const sessions = await Promise.all(projects.map(cwd => host.open({ cwd })))
  const deps = createDeps(Config['~standard'].validate(CONFIG).value, createLog('habit'))
  const page = habitEndpoints(createActions(deps, 'web'))
  const seen = { inForce: 0, unsent: 0, overridden: 0, replaced: 0 }

  async function perform({ verb, target, text, isGlobal, place }): Promise<string> {
    const habits = habit.snapshot()
    const waiting = habits.filter(each => ['pending', 'confirmed', 'paused'].includes(each.status))
    const pool = verb === 'gates' ? waiting : habits
    const id = pool[target % pool.length]?.id
    const run = async (line: string) => (await sessions[place].command(`/habit ${line}`)).text
    const scope = isGlobal ? 'global' : 'project'
    if (verb === 'judge' || verb === 'retire') {
      const proposals: any =
        verb === 'judge' ? [{ habit: text, confidence: 'low', scope, evidence: [], replaces: id }] : []
      const evidence: any = [{ id: newId(), kind: 'change', text, at: Date.now(), project: projects[place] }]
      const findings = { proposals, retires: verb === 'retire' ? [id] : [] }
      deps.store.update(state => mergeFindings(state, findings, evidence, { at: Date.now(), newId }))
      return ''
    }
    if (verb === 'add') return run(`add ${isGlobal ? '--global ' : ''}${text}`)
    if (verb === 'move') return run(`move ${projects[1 - place]}`)
    if (verb === 'gates') return `${await run(`confirm ${id}`)}\n${await run(`activate ${id}`)}`
    return run(`${verb} ${id} ${{ edit: text, scope, guard: isGlobal ? 'off' : 'command npx' }[verb] ?? ''}`)
  }

  async function check(requestIn: (index: number) => Promise<string> | string): Promise<string[][]> {
    const overview = await page.overview.answer({}, new AbortController().signal, 'en')
    seen.unsent += overview.rows.filter(row => row.notSentIn.length > 0).length
    seen.overridden += overview.rows.filter(row => row.status === 'active' && row.overriddenBy.length > 0).length
    const held: string[][] = []
    for (const [index, project] of projects.entries()) {
      const sent = rulesIn(await requestIn(index))
      expect(inForceByList((await sessions[index].command('/habit list')).text, project)).toEqual(sent)
      expect(inForceByPage(overview, project)).toEqual(sent)
      for (const pair of OPPOSITES) expect(pair.filter(text => sent.includes(text)).length).toBeLessThan(2)
      seen.inForce += sent.length
      held.push(sent)
    }
    return held
  }

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 30 }), async steps => {
      fs.rmSync(storeFile(world), { force: true })
      const activated = new Set<string>()
      for (const each of steps) {
        const before = habit.snapshot()
        const reply = await perform(each)
        for (const now of habit.snapshot()) {
          const was = before.find(old => old.id === now.id)
          if (now.history.at(-1)?.action === 'activate' && /^(?:gates|activate)$/.test(each.verb))
            activated.add(now.habit)
          if (now.status !== 'discarded' || was.status === 'discarded') continue
          // Nothing is discarded silently.
          expect(reply).toMatch(new RegExp(`${now.id} is discarded|It replaced ${now.id}`))
          if (each.verb !== 'discard') seen.replaced++
        }
        const held = await check(index => deps.delivery.promptFor({ cwd: projects[index] } as any, false))
        expect(held.flat().filter(text => !activated.has(text))).toEqual([])
      }
      await check(async index => {
        const session = await host.open({ cwd: projects[index] })
        const [request] = await session.say('hello')
        await session.close()
        return request.text
      })
    }),
    { seed: 15, numRuns: Number(process.env.DSH_MIND_SOAK ? 300 : 20), endOnFailure: true },
  )
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(0)
})
