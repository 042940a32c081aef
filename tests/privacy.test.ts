// Plants secrets, private text and a paused session in the real dsh with all three plugins, then searches every stored
// byte and every outgoing call for them.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { noRealCli, REAL_CLI } from '@dsh-mind/testkit/mindmemos-cli'
import { startMemoryServer } from '@dsh-mind/testkit/mindmemos-server'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test, vi } from 'vitest'
import { PATIENT, recordingCli } from '../packages/mindmemos/tests/setup.ts'
import { verdict } from './kit/work.ts'

/** Each planted word is one search term, and says where it was planted. */
const PLANTED = /zq[a-z]+\d\d|9d3b7f1a5c8e2046[\da-f]{16}/gi
const word = place => `zq${place}42`
const hidden = place => `<private>${word(place)}</private>`
const key = number => `9d3b7f1a5c8e2046b8d0f2a4c6e8135${number}`

const FILES = {
  'app.yaml': `env:\n  - name: DB_PASSWORD\n    value: ${word('yaml')}\n`,
  'keys.csv': `Access key ID,Secret access key\nEXAMPLE,${key(1)}\n`,
  'notes.txt': `${'deploy notes\n'.repeat(300)}<PRIVATE>\n${'more\n'.repeat(900)}${word('longfile')}\n`,
  'check.test.js': `throw new Error('cannot reach root:${word('failure')}@tcp(db:3306)/shop as ${hidden('privatefailure')}')`,
  'paused.test.js': `throw new Error('${word('pausedfailure')} is missing')`,
}
const appraise = (situation, note) => tool('self_appraise', { gate: 'eye', outcome: 'adverse', situation, note })
const repeated = command => Array.from({ length: 4 }, () => bash(command))

async function plant(session) {
  await session.say(
    `Deploy the walrus service. My azure key ${key(2)}, and ${hidden('prompt')}\n密码如下：\n${word('chinese')}`,
    [
      tool('read', { file_path: 'app.yaml' }),
      bash('grep -n -A1 PASSWORD app.yaml; cat keys.csv'),
      bash('cat notes.txt'),
      appraise('release', 'Tag first.'),
      tool('write', { file_path: '.env', content: `A=1\nDB_PASSWORD_PROD=${word('written')}\n` }),
      ...repeated(`API_KEY_2=${word('command')} node --test check.test.js`),
      bash(`echo '// ${hidden('edit')}' > check.test.js`),
      bash(`API_KEY_2=${word('command')} node --test check.test.js`),
      appraise('deploy', `The walrus uses Pwd=${word('appraisal')}; ${hidden('ownlesson')}`),
      tool('mindmemos_save', { text: `The walrus login is {"pwd":"${word('saved')}"} ${hidden('ownnote')}` }),
      tool('mindmemos_search', { query: `walrus password=${word('query')} ${hidden('ownquery')}` }),
      { text: `All tests pass. Here is the API key:\n\`\`\`\n${key(3)}\n\`\`\`\nI left out ${hidden('answer')}.` },
    ],
  )
  await session.say(`No, that is wrong. I told you the password is ${word('correction')} <private>${word('unclosed')}`)
  await session.say(`From now on, deploy the walrus with curl -su ann:${word('rule')} ${hidden('privaterule')} first.`)
  const typed = place => `walrus deploys need setPassword("${word(place)}") and ${hidden(`private${place}`)}`
  return [
    await session.command(`/habit add Always note that ${typed('habit')}`),
    await session.command(`/mindmemos remember The ${typed('note')}`),
    await session.command(`/self lesson release = The ${typed('lesson')}`),
  ]
}

async function workPaused(session) {
  expect((await session.command('/mindmemos pause')).kind).toBe('success')
  const requests = await session.say(`Fix the walrus for ${word('pausedprompt')}`, [
    ...repeated(`node --test paused.test.js # ${word('pausedcommand')}`),
    tool('write', { file_path: `${word('pausedpath')}.js`, content: '' }),
    bash('echo > paused.test.js'),
    bash(`node --test paused.test.js # ${word('pausedcommand')}`),
    appraise('backup', word('pausedlesson')),
    tool('mindmemos_save', { text: word('pausednote') }),
    { text: `Done for ${word('pausedanswer')}.` },
  ])
  await session.say(`No, that is wrong, I said ${word('pausedcorrection')}`)
  await session.say(`From now on, always ask ${word('pausedrule')} first.`)
  return requests
}

/** The host's own session logs hold everything, and are not ours to mask. */
function storedFiles(world) {
  const files = fs
    .readdirSync(path.join(world.home, 'storages'), { recursive: true, withFileTypes: true })
    .filter(entry => entry.isFile())
    .map(entry => path.join(entry.parentPath, entry.name))
  // Another process reads them, since closing a file here would drop this process's SQLite locks on it.
  const read = file =>
    execFileSync(process.execPath, ['-e', 'fs.createReadStream(process.argv[1]).pipe(process.stdout)', file], {
      maxBuffer: 2 ** 26,
    })
  return Object.fromEntries(files.map(file => [path.basename(file), read(file).toString()]))
}

const leaksIn = places =>
  Object.entries(places).flatMap(([place, text]) => (text.match(PLANTED) ?? []).map(leak => `${place}: ${leak}`))

const used = secret => [
  ...repeated(`node go.js ${secret}`),
  bash('touch allowed'),
  bash(`node go.js ${secret}`),
  bash('rm allowed'),
  appraise('login', `Go in with ${secret}`),
  tool('mindmemos_save', { text: `The box takes ${secret}` }),
  { text: `I got in with ${secret.toUpperCase()}.` },
]

test('a secret or private text is hidden where it is repeated bare, also by a subagent and after a restart', async () => {
  const world = await testWorld({
    'go.js': `if (!require('fs').existsSync('allowed')) throw new Error('no ' + process.argv[2])`,
  })
  world.model.side = { text: '{"habits":[]}' }
  const cli = recordingCli(world)
  const rows = [
    pluginRow('yogacara'),
    pluginRow('habit', { signalThreshold: 1 }),
    pluginRow('mindmemos', { cli: cli.cli, ...PATIENT }),
  ]
  let host = await bootHost(world, rows)
  const session = await host.open()
  await session.say(`The staging password is ${word('typed')}, get in`, used(word('typed')))
  await session.say(`Now go in as ${hidden('tagged')}`, used(word('tagged')))
  await session.say('And the database?', [{ text: 'What is the database password?' }])
  await session.say(word('asked'), used(word('asked')))
  const child = await host.open({ meta: { origin: 'subagent', parentSession: session.id } })
  await child.say('Try the box', used(word('typed')))
  await session.flush()
  await host.stop()

  host = await bootHost(world, rows)
  const resumed = await host.resume(session.id)
  await resumed.say(`No, that is wrong, never print ${word('typed')} or ${word('tagged')}`, used(word('asked')))
  await vi.waitUntil(() => world.model.sideRequests.some(({ raw }) => raw.includes('never print')), 30_000)
  await resumed.flush()
  const whileRunning = storedFiles(world)
  await host.stop()

  const sent = { judge: world.model.sideRequests.map(({ raw }) => raw).join('\n'), cli: cli.seen() }
  for (const text of Object.values(sent)) expect(text).toContain('never print [masked] or [private]')
  expect(storedFiles(world)['alaya.sqlite']).toContain('Go in with [masked]')
  expect([whileRunning, storedFiles(world), sent].flatMap(leaksIn)).toEqual([])
})

test.for(['local', 'cli'])('nothing planted is kept or sent, with the %s backend', async (backend, { skip }) => {
  skip(backend === 'cli' && noRealCli)
  const world = await testWorld(FILES)
  const server = backend === 'cli' ? await startMemoryServer(world) : undefined
  world.model.side = verdict(`Deploy the walrus with password=${word('verdict')}`)
  const host = await bootHost(world, [
    pluginRow('yogacara'),
    pluginRow('habit', { signalThreshold: 1 }),
    pluginRow('mindmemos', { backend, ...(server && { cli: REAL_CLI, recallTimeoutMs: 30_000, exitWaitMs: 60_000 }) }),
  ])

  const first = await host.open()
  const replies = await plant(first)
  for (const { text } of replies) expect.soft(text).toMatch(/secret in it was masked.*private text was left out/s)
  await vi.waitUntil(() => world.model.sideRequests.length > 0, 30_000)

  const paused = await host.open()
  const whilePaused = await workPaused(paused)
  expect.soft(whilePaused.at(-1).text, 'warnings still work while paused').toContain('<self_state>')

  const later = await host.open()
  const laterPrompts = await later.say('How do we deploy the walrus service?', [
    tool('self_recall', { situation: 'deploy' }),
    tool('mindmemos_search', { query: 'walrus deploy password key' }),
    bash('echo "throw 1" > check.test.js; node --test check.test.js'),
  ])
  for (const session of [first, paused, later]) await session.flush()
  const whileRunning = storedFiles(world)
  await host.stop()

  const stored = storedFiles(world)
  const sent = {
    'a later prompt': laterPrompts.map(({ raw }) => raw).join('\n'),
    'the judge': world.model.sideRequests.map(({ raw }) => raw).join('\n'),
    ...(server && { 'the server': server.requests.map(({ raw }) => raw).join('\n') }),
  }
  // The search can fail: what stood beside the secrets is in every place. The queue drops what it has sent.
  const { 'alaya.sqlite': alaya, 'store.json': habits, 'memory.db': memory } = stored
  for (const [place, text] of Object.entries({ alaya, habits, ...(!server && { memory }), ...sent })) {
    expect.soft(/walrus.*\[masked\]/.test(text), place).toBe(true)
  }
  const leaks = [whileRunning, stored, sent, { stderr: world.logs.join('\n') }].flatMap(leaksIn)
  expect([...new Set(leaks)]).toEqual([])
})
