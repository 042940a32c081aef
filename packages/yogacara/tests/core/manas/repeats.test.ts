import { describe, expect, test } from 'vitest'
import { bash, call, edit, grep, read, write } from '../calls/calls.ts'
import { message, play, repeat, says, turnEnd, word } from './session.ts'

const FAILURE = 'FAILED test_cart.py::test_total - assert 9 == 10\n1 failed, 4 passed in 0.12s'
const red = (line = 'pytest -q', output = FAILURE) => bash(line, output, 1)
const green = bash('pytest -q', '5 passed in 0.1s')
const attempt = index => edit('cart.py', `v${index}()`, `v${index + 1}()`)

describe('is a loop', () => {
  test.each([FAILURE, '(no output)', 'x'])('a failing test that prints %j, at its third run', output => {
    const { history } = play(repeat(4, () => red('pytest -q', output)))
    expect(history.map(({ view }) => view)).toEqual([
      undefined,
      undefined,
      '`pytest -q` failed the same way 3 times',
      '`pytest -q` failed the same way 4+ times',
    ])
  })

  const noise = index =>
    `2026-03-0${index} 10:0${index}:07 pid ${4100 + index} ValueError: bad <Cart at 0x7f${index}a> in ${index}ms`
  const rejected = index => ({ ...attempt(index), isError: true, output: `Error: could not find ${word(index)}` })
  const page = index =>
    read('big.c', `page ${word(index % 20)}`, { offset: 1 + (index % 20) * 100 + Math.floor(index / 20), limit: 100 })

  test.each([
    ['clocks and addresses in the output', repeat(3, index => red('python job.py', noise(index)))],
    [
      'a counter added to every result',
      repeat(4, index => read('a.py', `x = one\n(read ${index + 8} of this session)`)),
    ],
    [
      'a new description on every call',
      repeat(3, index => ({ ...red(), args: { command: 'pytest', description: word(index) } })),
    ],
    ['a failing test between reads of different files', repeat(3, index => [read(`${word(index)}.py`), red()])],
    [
      'reworded calls that meet one error',
      ['pytest', 'pytest -x', 'python -m pytest .', 'uv run pytest'].map(line => red(line)),
    ],
    ['edits that leave the failure as it was', repeat(4, index => [attempt(index), red()])],
    [
      'going back and forth between two failures',
      repeat(8, index => [attempt(index), red('pytest', index % 2 ? FAILURE : 'E  KeyError: the other one')]),
    ],
    ['a cycle of seven calls', repeat(14, index => read(`${word(index % 7)}.py`))],
    ['searches that find nothing', repeat(8, index => grep(word(index)))],
    ['paging through a file and starting over', repeat(47, page)],
    ['listing folder after folder', repeat(26, index => bash(`ls -R /srv/${word(index)}`, word(index)))],
    ['one edit made again and again', repeat(4, () => bash('sed -i s/a/b/ cart.py'))],
    ['a file that takes no edit', repeat(4, rejected)],
    ['a poll that is not allowed', repeat(3, () => red('kubectl get pods', 'error: Unauthorized'))],
    ['a status script that crashes', repeat(3, () => red('python src/status.py', 'TypeError: bad operand'))],
    ['a log that is not there', repeat(3, () => red('cat missing.log', 'cat: missing.log: No such file or directory'))],
    ['a denied call', repeat(3, () => bash('touch /etc/x', 'Permission denied', 1, { denied: true }))],
    ['a call that times out', repeat(3, () => bash('npm install', '', 0, { timedOut: true }))],
    [
      'a probe that no edit moves',
      [write('try.py'), ...repeat(5, index => [attempt(index), bash('python try.py', 'total: 9')])],
    ],
  ])('%s', (_, events) => {
    expect(Object.keys(play(events).warnings)).toEqual(['view'])
  })
})

describe('is no loop', () => {
  const move = index => [
    grep(`old/${word(index)}`, `Found 1 match in ${word(index)}`),
    bash(`mv old/${word(index)}.ts new/`),
    edit('index.ts', `old/${word(index)}`, `new/${word(index)}`),
    grep(`old/${word(index)}`),
  ]

  test.each([
    ['sleeping on a long process', repeat(12, () => bash('sleep 60'))],
    ['polling a service', repeat(12, () => bash('curl localhost/jobs/7', '{"state": "running"}'))],
    [
      'polling until a server is up',
      repeat(8, () => [bash('sleep 2'), bash('curl localhost/health', 'curl: (7) Failed to connect', 7)]),
    ],
    [
      'a status check that the user keeps asking for',
      repeat(8, () => [message('And now?'), bash('git status', 'clean'), says('No change.'), turnEnd]),
    ],
    ['polling a port', repeat(8, () => bash('curl localhost/health', 'curl: (7) Failed to connect', 7))],
    ['a file that grows', repeat(8, index => bash('wc -l out.csv', `${index + 1}00 out.csv`))],
    [
      'paging in a browser',
      repeat(8, index => [call('mcp_click', { ref: 'next' }, 'Clicked'), call('mcp_snapshot', {}, word(index))]),
    ],
    ['trying again for the user', repeat(6, () => [message('I changed the config, try again'), red(), turnEnd])],
    [
      'an old failure that each new feature meets',
      repeat(6, index => [message('Next feature'), attempt(index), red(), says('One unrelated failure.'), turnEnd]),
    ],
    ...['.ts(3,1): error TS2322: wrong type', '.go:3:1: unreachable code'].map(error => [
      `working down a long list of *${error}`,
      repeat(8, index => [
        attempt(index),
        red('make lint', repeat(20 - index, n => word(n + index) + error).join('\n')),
      ]),
    ]),
    ['paging', repeat(40, index => read('data.csv', `${index},${index}`, { offset: 1 + index * 50, limit: 50 }))],
    ['paging an API', repeat(30, index => bash(`curl localhost/items?page=${index}`, `{"ids": [${index}]}`))],
    ['batch work on file after file', repeat(15, move)],
    [
      'a batch whose every step prints the same',
      repeat(15, index => bash(`./convert.sh ${index}.png`, 'Done, 0 errors')),
    ],
    ['exploring', repeat(30, index => read(`src/${word(index)}.ts`))],
    [
      'a closer look at parts of a file',
      [
        read('a.c', 'all', { limit: 900 }),
        ...repeat(9, index => read('a.c', word(index), { offset: 1 + index * 80, limit: 20 })),
      ],
    ],
    ['red, edit, green', repeat(10, index => [red(), attempt(index), green])],
    [
      'fewer failures each time',
      repeat(8, index => [attempt(index), red('pytest', `${9 - index} failed, ${index} passed in 1s`)]),
    ],
    ['a refactoring that keeps the tests green', repeat(15, index => [attempt(index), green])],
    [
      'a number that moves with each edit',
      [write('try.py'), ...repeat(9, index => [attempt(index), bash('python try.py', `loss 0.${index}`)])],
    ],
    [
      'narrowing a failure down with prints',
      repeat(5, index => [edit('cart.py', 'x()', `print("DEBUG ${index}")\nx()`), red()]),
    ],
  ])('%s', (_, events) => {
    expect(play(events).everWarned).toEqual([])
  })
})

const loop = repeat(4, () => red())

test.each([
  ['another file', index => `${word(index)}.py`],
  ['the same file', () => 'cart.py'],
])('ten rounds of reading %s and failing twice give two versions of the warning', (_, file) => {
  const { history } = play(repeat(10, index => [read(file(index)), red(), red()]))
  const texts = history.map(warnings => JSON.stringify(warnings))
  expect(texts.filter((text, index) => index > 0 && text !== texts[index - 1])).toHaveLength(2)
})

test.each([
  ['the test passes', [attempt(0), green]],
  ['the failure changes', [attempt(0), red('pytest -q', 'E  TypeError: total() takes no arguments')]],
  ['the agent turns to reading', repeat(8, index => read(`${word(index)}.py`))],
  ['a whole turn goes by without it', [turnEnd, message('Leave that. What is a monad?'), says('A pattern.'), turnEnd]],
])('the warning comes down when %s', (_, events) => {
  expect(play([...loop, ...events]).warnings).toEqual({})
})

test('the warning is still up at the start of the next turn', () => {
  expect(play([...loop, says('It still fails.'), turnEnd, message('Go on')]).warnings).toHaveProperty('view')
})

test('reading again after a compaction is no loop', () => {
  const reads = repeat(8, index => read(`${word(index)}.py`))
  expect(play([...reads, ...reads]).everWarned).toEqual(['view'])
  expect(play([...reads, { kind: 'compaction' }, ...reads]).everWarned).toEqual([])
})

test('a pass that covers the failure ends its warning under any command, and a pass of another file does not', () => {
  const failing = repeat(3, () => red('node --test test/sum.test.js', 'not ok 1 - adds\n# fail 1'))
  expect(play([...failing, attempt(0), bash('npm test', '# pass 4\n# fail 0')]).warnings).toEqual({})
  expect(play([...failing, bash('node --test test/tax.test.js', '# pass 1\n# fail 0')]).warnings).toHaveProperty('view')
})
