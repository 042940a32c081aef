// Uses every public interface from outside, and writes one line for each fact that a program could rely on.
import fs from 'node:fs'
import path from 'node:path'
import { writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { bootHost, PLUGINS } from '@dsh-mind/testkit/host'
import { tool } from '@dsh-mind/testkit/model'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import { execa } from 'execa'
import ts from 'typescript'
import { STUCK } from '../kit/work.ts'
import { copyReleasedStores, rowsWith } from './released-home.ts'

const inPackage = (plugin, file) => path.join(REPO_ROOT, 'packages', plugin, file)

/** Such as `status.store.messages is number`. A list has the fields of all its items. */
function shapeOf(name, value) {
  if (Array.isArray(value)) return [`${name} is list`, ...value.flatMap(item => shapeOf(`${name}[]`, item))]
  if (value === undefined || value === null) return []
  if (typeof value !== 'object') return [`${name} is ${typeof value}`]
  return Object.entries(value).flatMap(([key, field]) => shapeOf(`${name}.${key}`, field))
}

async function packageFacts(plugin) {
  const manifest = JSON.parse(fs.readFileSync(inPackage(plugin, 'package.json'), 'utf8'))
  const entry = inPackage(plugin, 'src/index.ts')
  const types = ts
    .createSourceFile(entry, fs.readFileSync(entry, 'utf8'), ts.ScriptTarget.Latest)
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text))
  const module = await import(entry)
  const { optionShape } = await import(inPackage(plugin, 'src/config.ts'))
  const validate = options => module.Config['~standard'].validate(options).value
  const samples = [true, false, 0, 1, 2, 100, 5000, 60_000, 'x', ['x']]
  const choices = ['felt', 'report', 'silent', 'context', 'section', 'own', 'dsh-memory']
  const memoryChoices = ['cli', 'local', 'user', 'project', 'sync', 'async']
  const accepted = key => {
    const isText = validate({ [key]: 'x' })
    return [...samples, ...(isText ? [] : [...choices, ...memoryChoices])].filter(value => validate({ [key]: value }))
  }
  return [
    `is named ${manifest.name}, and in dsh ${module.name}`,
    ...Object.entries(manifest.bin).map(([name, file]) => `has the bin ${name} at ${String(file)}`),
    ...Object.keys(manifest.exports).map(name => `has the entry ${name}`),
    ...[...Object.keys(module), ...types].map(name => `exports ${name}`),
    ...Object.entries(validate({})).map(([key, value]) => `option ${key} defaults to ${JSON.stringify(value)}`),
    ...Object.keys(optionShape).flatMap(key => accepted(key).map(one => `option ${key} takes ${JSON.stringify(one)}`)),
    ...shapeOf('isCorrection()', module.isCorrection?.('No, use tabs.', { first: false, previous: 'I used spaces.' })),
  ].map(fact => `${plugin} ${fact}`)
}

function toolFacts({ name, parameters: { properties, required = [] } }) {
  return [
    `tool ${name} requires only [${required.map(String).toSorted().join(', ')}]`,
    ...Object.entries(properties).flatMap(([key, { type, enum: values }]) =>
      [type, ...(values ?? [])].map(value => `tool ${name} takes ${key}: ${value}`),
    ),
  ]
}

const TOOL_CALLS = [
  tool('self_appraise', { gate: 'body', situation: 'release', outcome: 'adverse', note: 'Read the assertion first.' }),
  tool('self_transform', { affliction: 'atma-drsti', practice: 'Read the test before another run.' }),
  tool('self_recall', { situation: 'node --test', limit: 3 }),
  tool('self_reflect'),
]

/** Each takes the id of a habit that was just added. */
const HABIT_STEPS = ['show ID', 'confirm ID', 'activate ID', 'pause ID', 'edit ID Sort names.', 'scope ID global']

async function commandFacts(session, habit) {
  const { text } = await session.command('/habit add Keep functions short.')
  const { id } = habit.snapshot().find(({ habit: rule }) => text.includes(rule))
  const lines = [
    ...[
      '',
      'list',
      'list all',
      'list --all',
      'status',
      'help',
      'add --global Use tabs.',
      ...HABIT_STEPS,
      'discard ID',
    ].map(rest => `/habit ${rest}`),
    ...['', 'seeds', 'seeds node', 'lesson release = Read it.', 'forget release']
      .concat('forget --imported', 'forget --all')
      .map(rest => `/self ${rest}`),
    ...['', 'status', 'search teal', 'remember I like tea.', 'forget local-2', 'pause', 'resume', 'retry', 'push']
      .concat('doctor')
      .map(rest => `/mindmemos ${rest}`),
  ]
  const facts = []
  for (const line of lines) facts.push(`${line.trim()} gives ${(await session.command(line.replace('ID', id))).kind}`)
  return facts
}

async function hostFacts(world, rows) {
  const host = await bootHost(world, rows)
  const session = await host.open()
  const [request] = await session.say('Fix the test.', [...STUCK.slice(0, -1), ...TOOL_CALLS])
  const { citta, habit, mindmemos } = host.ctx
  const pending = habit.snapshot().find(({ status }) => status === 'pending').id
  const results = {
    'citta.state': citta.state(session.id),
    'citta.seeds': citta.seeds({ project: '/project', query: '', limit: 10 }),
    'citta.setLesson': citta.setLesson('/project', 'chat:request', 'Ask first.'),
    'citta.forget': citta.forget('/project', 'chat:request'),
    'citta.forgetAll': citta.forgetAll('/nowhere'),
    'habit.snapshot': habit.snapshot(),
    'habit.confirm': habit.confirm(pending),
    'habit.activate': habit.activate(pending),
    'habit.discard': habit.discard(pending),
    'mindmemos.add': await mindmemos.add([{ role: 'user', content: 'Hi.', timestamp: 1 }], { sessionId: 's' }),
    'mindmemos.search': await mindmemos.search('what is my favorite color?', { topK: 3 }),
  }
  const tools = request.body.tools.map(each => each.function).filter(({ name }) => /^(?:self|mindmemos)_/.test(name))
  const failures = session.agent.session.events.filter(
    ({ type, data }) => type === 'tool/result' && data.message.content[0].isError,
  )
  const facts = [
    ...Object.entries(results).flatMap(([name, value]) => [`has ctx.${name}`, ...shapeOf(`ctx.${name}()`, value)]),
    ...tools.flatMap(toolFacts),
    `${failures.length} tool calls fail`,
    ...(await commandFacts(session, habit)),
  ]
  await session.flush()
  await host.stop()
  return facts
}

async function routeFacts(world) {
  const web = await startWeb(world)
  const session = await web.open()
  await session.say('What is my favorite color?', STUCK)
  const facts = []
  const call = async (plugin, name, payload) => {
    const { result, problem } = await web.call(name, payload, `/dsh-mind-${plugin}`)
    const route = `route ${plugin}/${name}`
    facts.push(...(problem ? [`${route} fails: ${problem}`] : [`${route} answers`, ...shapeOf(route, result)]))
    return result
  }
  const seed = { project: '/project', situation: 'edit:a.py' }
  for (const name of ['session', 'warnings']) await call('yogacara', name, { sessionId: session.id })
  await call('yogacara', 'notices')
  await call('yogacara', 'seeds', { project: '/project', query: '', limit: 10 })
  await call('yogacara', 'setLesson', { ...seed, lesson: 'Keep it small.' })
  await call('yogacara', 'forget', seed)

  for (const name of ['counts', 'overview']) await call('habit', name)
  const { id, habit, scope } = await call('habit', 'add', { habit: 'Name things plainly.' })
  for (const name of ['confirm', 'activate']) await call('habit', name, { id, habit, scope })
  await call('habit', 'edit', { id, habit: 'Name things literally.' })
  await call('habit', 'setScope', { id, scope })
  await call('habit', 'activate', { id, habit: 'Name things literally.', scope })
  for (const name of ['pause', 'discard', 'addAgain']) await call('habit', name, { id })

  for (const name of ['noticeCount', 'status', 'doctor', 'retry', 'push']) await call('mindmemos', name)
  const { hits } = await call('mindmemos', 'search', { text: '数据库端口' })
  await call('mindmemos', 'forget', { id: hits[0].id })
  await web.stop()
  return facts
}

async function binFacts(world) {
  const facts = []
  const [log] = fs.globSync(path.join(world.home, 'sessions/**/session.jsonl.zstd'))
  const run = async (plugin, line, id = '') => {
    const values = { LOG: log, FOLDER: world.project, ID: id }
    const args = line.split(' ').flatMap(word => values[word] ?? (word || []))
    const { stdout, exitCode } = await execa(process.execPath, [inPackage(plugin, 'src/cli.ts'), ...args], {
      cwd: world.project,
      env: world.env,
      reject: false,
    })
    const name = `dsh-${plugin} ${line}`.trim()
    facts.push(`${name} exits with ${exitCode}`, ...(args.includes('--json') ? shapeOf(name, JSON.parse(stdout)) : []))
    return stdout
  }
  for (const plugin of PLUGINS) await run(plugin, '--help')
  for (const line of ['replay LOG', 'replay --json LOG']) await run('yogacara', line)

  const [id] = /\b[0-9a-f]{6,}\b/.exec(await run('habit', 'add --global Write dates in full.'))
  const habitLines = ['', 'list all', '--project FOLDER status', ...HABIT_STEPS, 'discard ID', 'scan LOG', 'export']
  for (const line of habitLines) await run('habit', line, id)

  await run('mindmemos', 'remember --json The cache lives in Oslo')
  const found = await run('mindmemos', '--json --project FOLDER search cache Oslo --top-k 1')
  const memoryLines = [
    '',
    'status --json',
    'forget ID --json',
    'pause one --json',
    'resume one --json',
    'doctor --json',
  ]
  for (const line of [...memoryLines, 'retry --json', 'push --json'])
    await run('mindmemos', line, JSON.parse(found).hits[0].id)
  return facts
}

/** The CLI is missing, so that the queue stays full and faults have their shape too. */
export async function interfaceFacts(world) {
  copyReleasedStores(world)
  const rows = rowsWith({ cli: path.join(world.root, 'no-cli') })
  const facts = [...(await Promise.all(PLUGINS.map(packageFacts))).flat(), ...(await hostFacts(world, rows))]
  writeHomePatch(world, [{ insert: rows }])
  facts.push(...(await routeFacts(world)), ...(await binFacts(world)))
  return [...new Set(facts)].map(String).sort()
}
