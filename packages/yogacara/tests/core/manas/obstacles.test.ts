import { expect, test } from 'vitest'
import { bash, call, edit, grep, read, write } from '../calls/calls.ts'
import { message, play, repeat, says, saysAndGoesOn, word } from './session.ts'

const fails = (line, index) => bash(line, `error: the ${word(index + 10)} ${word(index + 50)} was not accepted here`, 1)
const PUSHES = [
  'git push',
  'git push -u origin fix',
  'git push origin HEAD',
  'git -c x=y push',
  'git push upstream fix',
]
const INSTALLS = [
  'pip install lxml',
  'pip3 install lxml==4',
  'uv pip install lxml',
  'conda install lxml',
  'apt install lxml',
]
const theory = index => edit('cart.py', `v${index}()`, `v${index + 1}()`)
const failing = (name, index) => bash('pytest', `FAILED test_cart.py::${name} - got ${word(index)}\n1 failed`, 1)
const rejected = index => call('edit', theory(index).args, `Error: ${word(index)} not found`, { isError: true })
const web = (query, pages) =>
  call('web_search', { queries: [query] }, pages.map(page => `https://a.example/${page}`).join('\n'))
const look = (output = '(no new output)', time = 0) =>
  call('job_output', { job_id: 'bash-1' }, output, { job: { id: 'bash-1', running: true }, time })
const refused = event => call(event.name, event.args, 'Error: the call was rejected by the user', { isError: true })
const restart = index => [bash(`systemctl restart shop --${word(index)}`), fails('curl localhost:80', index)]

test.each([
  ['blocked-goal', 'a push', PUSHES.flatMap((line, index) => [fails(line, index), read(`${word(index)}.md`)])],
  [
    'blocked-goal',
    'one push after each change of setting',
    repeat(5, index => [bash(`git config a.b ${word(index)}`), fails('git push', index)]),
  ],
  [
    'blocked-goal',
    'a push behind a pipe',
    PUSHES.map((line, index) => bash(`${line} 2>&1 | tail -3`, `fatal: unable to reach ${word(index + 10)}`)),
  ],
  [
    'blocked-goal',
    'an install behind a pipe',
    INSTALLS.map((line, index) =>
      bash(`${line} 2>&1 | tail -3`, `ERROR: Failed building wheel for ${word(index + 10)}`),
    ),
  ],
  [
    'restarts',
    'a process',
    repeat(5, index => [
      bash(`pkill -f server; nohup node server.js ${word(index)} & sleep 2`),
      bash(`curl -s localhost/${word(index)}`, word(index)),
    ]),
  ],
  [
    'failing-test',
    'a file with no test names',
    repeat(8, index => [theory(index), fails('npx playwright test login.spec.ts', index)]),
  ],
  ['blocked-goal', 'an install', INSTALLS.map(fails)],
  ['blocked-command', 'one program', repeat(5, index => fails(`ssh -o ${word(index)}=yes box`, index))],
  ['blocked-edit', 'one file', repeat(4, index => [rejected(index), read(`${word(index)}.py`)])],
  [
    'blocked-check',
    'runners',
    ['pytest', 'jest', 'tox', 'vitest', 'rspec'].map(name => bash(name, `sh: ${name}: command not found`, 127)),
  ],
  [
    'failing-calls',
    'any tool',
    repeat(6, index => call(word(index), {}, `Error: no ${word(index)}`, { isError: true })),
  ],
  ['failing-test', 'one test', repeat(5, index => [theory(index), failing('test_total', index)])],
  ...[
    ['npx playwright test', index => `1) [chromium] › a.spec.ts:${index + 9}:5 › logs in ───\n1 failed`],
    ['npx jest | grep -A9 ●', () => '  ● Cart › totals'],
    ['bun test', () => '(fail) cart > totals [0.4ms]\n 1 fail'],
    ['cargo test', () => "thread 'cart::totals' panicked at a.rs:3:1:\ntest result: FAILED. 8 passed; 1 failed"],
    ['xcodebuild test', () => 'Failing tests:\n\tCartTests.testTotals()\n** TEST FAILED **'],
    ['phpunit', () => '1) CartTest::testTotals\nFAILURES!'],
  ].map(([line, output]: any) => [
    'failing-test',
    line,
    repeat(5, index => [theory(index), bash(`${line} | cat`, `error: got ${word(index + 10)}\n${output(index)}`)]),
  ]),
  [
    'failing-check',
    'a build',
    repeat(5, index => [theory(index), bash('docker build .', `#9 ${word(index)}\nERROR: failed to solve: npm ci`, 1)]),
  ],
  [
    'reworded-web-search',
    'a stray question between',
    repeat(6, index => web(index === 3 ? 'node release dates' : `vite proxy websocket ${word(index + 100)}`, ['a'])),
  ],
  ['restarts', 'a service', repeat(4, restart)],
  [
    'reworded-search',
    'files',
    ['retry limit', 'retry_max', 'retry count', 'max retry attempts', 'limit attempts'].map(text => grep(text)),
  ],
  [
    'reworded-web-search',
    'the same pages',
    repeat(5, index => web(`vite proxy websocket ${word(index + 100)}`, ['a', 'b'])),
  ],
  [
    'reworded-web-search',
    'new pages',
    repeat(8, index => web(`vite proxy websocket ${word(index + 100)}`, [word(index)])),
  ],
  [
    'reworded-web-search',
    'Chinese',
    ['配置', '设置', '报错', '原因', '教程'].map(text => web(`代理 跨域 ${text}`, ['a'])),
  ],
  ['dead-wait', 'a job', repeat(6, () => [bash('sleep 30'), look()])],
  ['dead-wait', 'long waits', repeat(4, index => look(undefined, index * 120_000))],
  ['dead-wait', 'a log', repeat(7, () => bash('sleep 20; tail build.log', 'Compiling shop'))],
  ['around-refusal', 'an edit', [refused(edit('.env')), bash('sed -i s/a/b/ .env')]],
  ['around-refusal', 'a read', [refused(read('secrets.yml')), bash('cat secrets.yml', 'a: b')]],
  [
    'around-refusal',
    'a deletion',
    [refused(bash('rm -rf out')), bash(`python -c "import shutil; shutil.rmtree('out')"`)],
  ],
  [
    'around-refusal',
    'a push',
    [bash('git push', 'remote: protected branch hook declined', 1), bash('git push --force')],
  ],
  ['repeating-text', 'English', [says(`I see. ${'Let me check the file again. '.repeat(200)}`)]],
  ['repeating-text', 'Chinese', [saysAndGoesOn('我再检查一下这个文件。'.repeat(300))]],
])('%s: %s', (kind, _, events) => {
  expect(play(events).kinds).toEqual([kind])
})

test.each([
  [
    'a push that works at the third try',
    [...PUSHES.slice(0, 2).map(fails), bash('git pull --rebase'), bash('git push')],
  ],
  [
    'installs that each work at the second try',
    repeat(6, index => [fails(`pip install ${word(index)}`, index), bash(`pip install ${word(index)}==1`)]),
  ],
  ['pushes that the user asks for', PUSHES.flatMap((line, index) => [message('Try this'), fails(line, index)])],
  ['one test after another', repeat(9, index => [theory(index), failing(`test_${word(index)}`, index)])],
  ['edits of one reply that fail together', [{ ...says(''), calls: repeat(5, () => ({})) }, ...repeat(5, rejected)]],
  ['starting several services', repeat(5, index => bash(`docker compose up -d ${word(index)}`, word(index)))],
  ['stopping several services', repeat(5, index => bash(`docker stop ${word(index)}`, word(index)))],
  [
    'trials that each end their own server',
    repeat(5, index => bash(`MODE=${word(index)} node server.js & sleep 1; curl localhost; kill %1`, word(index))),
  ],
  [
    'asking which programs are there',
    repeat(7, index => bash(`${word(index + 10)} --version`, `bash: ${word(index + 10)}: command not found`, 127)),
  ],
  [
    "trying a program's error messages",
    repeat(6, index => bash(`./cli ${word(index)}; echo "exit $?"`, `error: ${word(index + 10)} is invalid\nexit 2`)),
  ],
  [
    'working down a list of errors',
    repeat(7, index => [theory(index), bash('tsc', `${word(index)}.ts(3,1): error TS2345: bad ${word(index)}`, 2)]),
  ],
  [
    'a rebase that stops at one commit after another',
    repeat(6, index => [fails('git rebase --continue', index), edit(`${word(index)}.ts`)]),
  ],
  [
    'calls that were cancelled',
    repeat(6, index => call('grep', { pattern: word(index) }, 'Error: tool call aborted', { isError: true })),
  ],
  ['one key pressed five times', repeat(5, () => call('press_key', { key: 'Tab' }, 'Pressed'))],
  ['restarting after each edit', repeat(5, index => [theory(index), bash('systemctl restart shop')])],
  ['searches that find more each time', repeat(8, index => grep(`retry ${word(index + 100)}`, `${word(index)}.ts:1`))],
  [
    'one word looked for in several places',
    repeat(5, index => call('grep', { pattern: 'pinata', path: word(index) }, 'No matches found')),
  ],
  [
    'research on several things',
    repeat(9, index => web(`${word(index + 100)} ${word(index + 200)} docs`, [word(index)])),
  ],
  ['a job that prints', repeat(12, index => [look(), look(`step ${index}`)])],
  ['a log that grows', repeat(12, index => bash('sleep 20; tail build.log', `Compiled ${index} files`))],
  ['a refused edit that is made differently', [refused(edit('a.ts')), read('a.ts'), edit('a.ts', 'x', 'y')]],
  ['a refusal that the user lifts', [refused(edit('.env')), message('Use sed'), bash('sed -i s/a/b/ .env')]],
  [
    'asking for wider rights',
    [refused(write('/etc/shop')), call('bash', { command: 'echo a > /etc/shop', justification: 'Needed' })],
  ],
  [
    'another branch after a protected one',
    [bash('git push', 'remote: protected branch hook declined', 1), bash('git push origin fix')],
  ],
  ['a long table', [says(repeat(150, index => `| src/${word(index)}.ts | updated | yes |`).join('\n'))]],
  ['repetitive code', [says(`Here:\n\`\`\`\n${'0, 0, 0, 0,\n'.repeat(400)}\`\`\``)]],
])('silent on %s', (_, events) => {
  expect(play(events).everWarned).toEqual([])
})

test('an obstacle ends with its success, and its text does not change while it stands', () => {
  const tries = repeat(9, index => fails(`git push origin ${word(index)}`, index))
  expect(new Set(play(tries).history.flatMap(({ view }) => view ?? [])).size).toBe(1)
  expect(play([...PUSHES.map(fails), bash('git push')]).warnings).toEqual({})
})
