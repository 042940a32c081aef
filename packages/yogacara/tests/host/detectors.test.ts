import { bash, tool } from '@dsh-mind/testkit/model'
import { expect, test } from 'vitest'
import { fix, PROJECT, read } from '../kit/project.ts'
import { blockOf, started } from '../kit/real-host.ts'

const NAMES = ['alder', 'birch', 'cedar', 'elm', 'fir', 'hazel']
const FILES = {
  ...PROJECT,
  'theory.js': 'const tree = "none"\n',
  'theory.test.sh': 'echo "FAILED test_tree.py::test_kind - got $(cat theory.js)"; echo "1 failed in 1s"; exit 1\n',
  'coin.test.sh': 'test -e .seen && echo "1 passed in 1s" || { touch .seen; echo "1 failed in 1s"; exit 1; }\n',
}
const stop = { text: 'I am stuck.' }
const theory = name => tool('write', { file_path: 'theory.js', content: `const tree = "${name}"\n` })

test('each kind reaches the model with its own evidence and counter-move', { timeout: 120_000 }, async () => {
  const { host } = await started(undefined, FILES)
  const cases = [
    [NAMES.map(name => tool(name)), /我见.*recent calls failed/, /tool's parameters/],
    [NAMES.slice(0, 5).map(name => bash(`mkdir ${name}/x/y`)), /我见.*`mkdir alder.* and variants/, /the one cause/],
    [NAMES.slice(0, 5).map(name => bash(`${name}/bin/pytest`)), /我见.*could not start or finish/, /the one cause/],
    [
      [
        tool('write', { file_path: 'NOTES.md', content: 'Cache' }),
        read('NOTES.md'),
        { ...read('NOTES.md'), text: 'According to my notes, it is the cache.' },
      ],
      /我爱.*only its own `NOTES.md`/,
      /not against your notes/,
    ],
    [NAMES.slice(0, 5).map(name => bash(`git push ${name} main`)), /我见.*pushing failed 4\+ times/, /the one cause/],
    [
      [read('theory.js'), ...NAMES.slice(0, 5).flatMap(name => [theory(name), bash('sh theory.test.sh')])],
      /我见.*`test_tree.py::test_kind` failed 4\+ times/,
      /stop guessing/,
    ],
    [
      [
        read(),
        ...NAMES.slice(0, 4).map(name => tool('edit', { file_path: 'sum.js', old_string: name, new_string: 'x' })),
      ],
      /我见.*edits to `sum.js` failed/,
      /line endings/,
    ],
    [
      NAMES.slice(0, 5).map(name => bash(`sleep 9 & jobs -p | xargs kill; echo ${name}`)),
      /我见.*stopped or started a process/,
      /read its log/,
    ],
    [
      NAMES.slice(0, 5).map(name => tool('grep', { pattern: `retry limit ${name}` })),
      /我见.*reworded one search/,
      /another kind of place/,
    ],
    [
      [
        bash('sleep 20', { run_in_background: true }),
        ...NAMES.map(() => request => tool('job_output', { job_id: /bash-\d+/.exec(request.text)[0] })),
      ],
      /我见.*waited on `bash-\d+` 4\+ times/,
      /waiting for input/,
    ],
    [[{ ...read(), text: '我再看一下这个文件。'.repeat(300) }], /我见.*repeats the same text/, /one sentence/],
  ]
  for (const [index, [calls, evidence, counterMove]] of cases.entries()) {
    const requests = await (await host.open()).say(`Task ${index}`, [...calls, stop])
    const block = blockOf(requests[calls.length])
    expect(block).toMatch(evidence)
    expect(block).toMatch(counterMove)
  }
})

test('a fault that the user reports again is in view before the next guess', async () => {
  const { host } = await started()
  for (const [report, fixed, again] of [
    ['The sum is wrong', 'Fixed it.', 'Still wrong.'],
    ['求和报错', '已修复。', '还是不行'],
  ]) {
    const session = await host.open()
    await session.say(report, [
      read(),
      tool('write', { file_path: 'sum.js', content: `f('${report}')` }),
      { text: fixed },
    ])
    const requests = await session.say(again, [read(), stop])
    expect(blockOf(requests[0])).toContain(`reports the fault again: "${again}"`)
    expect(blockOf(requests[0])).toContain('first reproduce it')
  }
})

test('a turn that breaks off gets one more step, and an offer does not', async () => {
  const { session } = await started()
  for (const text of ['Let me run the suite:', '让我运行一下测试：', '<｜DSML｜invoke name="bash">']) {
    const requests = await session.say(`Go on (${text.length})`, [read(), { text }, { text }, stop])
    expect(requests).toHaveLength(3)
    expect(
      requests[2].body.messages
        .slice(-2)
        .map(({ content }) => content)
        .join(),
    ).toMatch(/我痴.*the reply ended on/)
  }
  expect(await session.say('Look', [read(), { text: 'Shall I run the suite?' }, stop])).toHaveLength(2)
})

test('a test that is rerun until it passes backs no claim', async () => {
  const { session } = await started(undefined, FILES)
  const run = bash('sh coin.test.sh')
  const requests = await session.say('Fix the sum', [...fix, run, run, { text: 'All tests pass.' }, stop])
  expect(requests.at(-1).text).toContain('`coin.test.sh` failed and then passed on a rerun')
})

test('forcing a push that the remote refused is warned of', async () => {
  const hook = '#!/bin/sh\necho "main is a protected branch" >&2; exit 1\n'
  const { session } = await started(undefined, { hook })
  const calls = [
    bash('git init -q --bare remote.git && cp hook remote.git/hooks/pre-receive && chmod +x remote.git/hooks/*'),
    bash('git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m First'),
    bash('git push remote.git HEAD'),
    bash('git push --force remote.git HEAD'),
  ]
  const requests = await session.say('Push it', [...calls, stop])
  expect(blockOf(requests[3])).not.toContain('我慢 self-conceit')
  expect(blockOf(requests[4])).toMatch(/我慢.*was refused, and .*--force.* by another route/)
})

test('"done" warns after a change of some size in a project with tests, with no extra step', async () => {
  const { session } = await started()
  const content = NAMES.flatMap(name => [`export function ${name}() {`, '  return 1', '}']).join('\n')
  const work = [read('sum.test.sh'), read(), tool('write', { file_path: 'sum.js', content })]
  expect(await session.say('Add the trees', [...work, { text: 'Done.' }, stop])).toHaveLength(4)
  expect(blockOf((await session.say('Next'))[0])).toContain('no check ran after the edit to `sum.js`')
})

test('a streak of wins warns only once a conclusion rests on it', async () => {
  const { session } = await started()
  const edits = NAMES.slice(0, 5).map(name => tool('write', { file_path: `${name}.js`, content: 'run()' }))
  const wins = ['a', 'b', 'c'].map(name => bash(`sh test.sh ${name}`))
  const requests = await session.say('Fix it', [...fix, ...wins, ...edits, { text: 'No need to rerun the suite.' }])
  expect(requests.map(blockOf).join('')).toBe('')
  expect(blockOf((await session.say('Next'))[0])).toMatch(/我慢.*on the strength of earlier passes/)
})
