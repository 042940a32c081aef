// Each plugin's main job, judged by what the model is sent.
import assert from 'node:assert/strict'
import path from 'node:path'
import { type ModelRequest, type Reply, type ScriptedModel, tool } from '../../testkit/model.ts'
import type { World } from '../../testkit/world.ts'
import type { PluginName } from '../../tools/plugins.ts'
import type { Dsh } from './dsh-command.ts'

export const PROJECT_FILES: Record<string, string> = {
  'package.json': '{ "type": "module" }',
  'sum.test.js': "import assert from 'node:assert'\nassert.equal(1 + 1, 3)\n",
}

const RULE = 'Indent with tabs.'

/** On Windows dsh offers `pwsh` in place of `bash`. */
function runTests({ body }: ModelRequest): Reply {
  const shell = body.tools?.some(({ function: { name } }) => name === 'bash') ? 'bash' : 'pwsh'
  return tool(shell, { command: 'node --test', description: 'Run the tests' })
}

/** Plays one task in a new session, and gives the text of its last request. */
async function play(
  { model }: World,
  dsh: Dsh,
  task: string,
  replies: Parameters<ScriptedModel['script']>[1] = [],
): Promise<string> {
  const before = model.requests.length
  model.script(task, replies)
  await dsh('--profile', 'headless', task)
  const request = model.requests.slice(before).at(-1)
  assert.ok(request, 'dsh sent the scripted model nothing')
  return request.text
}

const bin = (dsh: Dsh, ...args: string[]): Promise<string> => dsh('plugin', '--profile', 'headless', 'exec', ...args)

export const JOBS: Record<PluginName, (world: World, dsh: Dsh) => Promise<void>> = {
  async yogacara(world, dsh) {
    const replies = [...Array.from({ length: 5 }, () => runTests), { text: 'The test still fails.' }]
    assert.match(await play(world, dsh, 'Fix the test.', replies), /<self_state>[^]*⚠/)
    const timeline = await bin(dsh, 'dsh-yogacara', 'replay', '--json', path.join(world.home, 'sessions'))
    assert.match(timeline, /"warnings":\["view"\]/)
  },

  async habit(world, dsh) {
    const habits = [{ habit: RULE, confidence: 'high', scope: 'project', evidence: [1] }]
    world.model.side = ({ text }) => ({ text: text.includes('"habits"') ? JSON.stringify({ habits }) : 'A title' })
    await play(world, dsh, 'From now on, always indent with tabs.')
    const habit = (...args: string[]): Promise<string> => bin(dsh, 'dsh-habit', '--project', world.project, ...args)
    const row = (await habit('list')).split('\n').find(line => line.includes(RULE))
    const [id] = /\b[0-9a-f]{6,}\b/.exec(row ?? '') ?? []
    assert.ok(id, 'no habit waits for the user')
    await habit('confirm', id)
    assert.ok(!(await play(world, dsh, 'Hi')).includes(RULE), 'the rule was sent before the second gate')
    await habit('activate', id)
    assert.ok((await play(world, dsh, 'Hi')).includes(RULE), 'the active rule was not sent')
  },

  async mindmemos(world, dsh) {
    await play(world, dsh, 'Our staging database listens on port 6543.')
    const sent = await play(world, dsh, 'Which port does the staging database listen on?')
    assert.match(sent, /<relevant-memories>[^]*port 6543/)
    assert.match(await bin(dsh, 'dsh-mindmemos', '--project', world.project, 'search', 'staging'), /port 6543/)
  },
}
