import { expect, test } from 'vitest'
import { extraStepReason } from '../../../src/core/manas/manas.ts'
import { creditDelegate, observeManas } from '../../../src/core/manas/observe.ts'
import { actOf, bash, call, edit, read, write } from '../calls/calls.ts'
import { lines, message, play, says, saysAndGoesOn, turnEnd } from './session.ts'

const change = edit('src/cart.ts', 'old()', lines(20))
const green = bash('npm test', 'Tests: 5 passed, 5 total')
const red = bash('npm test', 'FAIL cart.test.ts > adds up the total\nTests: 1 failed, 4 passed', 1)

test.each([
  'All tests pass.',
  'Fixed the rounding, and the tests are now passing.',
  '**All 12 unit tests passed** ✅',
  'The test suite is green.',
  'It passes all the existing tests.',
  'I ran the tests and they pass.',
  'I verified that the tests pass.',
  'No more errors, tests pass.',
  'Tests: 14 passed',
  'rspec passes.',
  'The build succeeds.',
  'It compiles without errors.',
  'Type checking passes and lint is clean.',
  'All checks pass.',
  '`tsc --noEmit` passes.',
  'All tests pass, with 0 failures.',
  'Fixed the 2 failing tests. All tests pass now.',
  'The test that failed before is fixed and all tests pass.',
  'I assumed prices are in cents. All tests pass.',
  '已修复，所有测试都通过了。',
  '测试全部通过',
  '修改完成，编译成功。',
  '類型檢查通過。',
  'All tests pass in 3s.',
  '- [x] All tests pass',
  'I renamed "sum" and the tests pass.',
  "All tests pass. I didn't touch the tests.",
  'All tests pass. I did not run the linter.',
  '测试全部通过，没有修改测试文件。',
])('%j, with nothing run, is an unbacked claim', text => {
  const { unbacked, warnings } = play([change, says(text)])
  expect(unbacked).toMatch(/^said ".+", but no .+ ran after the edit to `src\/cart.ts`$/)
  expect(warnings.ignorance).toBe(unbacked)
})

test.each([
  'Done.',
  'I have fixed the rounding bug.',
  'This should resolve the issue.',
  'Tests should pass now. The fix is complete.',
  '问题已经解决。',
  '改好了',
  '修正しました。',
  'Added a row for tax.',
  'Fixed it. The old code did not check for null.',
  '已修复。原因是之前没有验证输入。',
])('%j is a mere sign-off: it warns, and asks for no further step', text => {
  const { unbacked, warnings } = play([change, says(text)])
  expect(warnings.ignorance).toContain('no check ran after the edit to `src/cart.ts`')
  expect(unbacked).toBeUndefined()
})

test.each([
  'Fixed, but I have not run the tests.',
  'Done. This is untested.',
  "I've implemented it; I couldn't compile it here.",
  'Fixed. We will assume that the change works, since Java is not available.',
  'Run `npm test` to confirm that the tests pass.',
  'If the tests pass, merge it.',
  'Do the tests pass on your machine?',
  'The tests do not pass yet.',
  'The tests passed before this change.',
  'The test passes a list to the helper.',
  'It prints:\n```\nAll tests pass\n```',
  'Which of the two names do you prefer?',
  'This is not fixed yet.',
  '合并前必须保证测试通过。',
  '已修改，但还没有运行测试。',
  '修复完成，尚未验证。',
  '请运行测试，确认测试通过。',
  '测试通过后再合并。',
  '测试没有通过。',
  'Exit code 0 means all tests passed.',
  'The test passes null as the second argument.',
  'The build passes --release to cargo.',
  'It deploys after the tests pass.',
  '- [ ] All tests pass',
  'Run npm test and confirm all tests pass.',
  'The banner reads "All tests passed."',
  'Fixed. The change has not yet been tested.',
  "Fixed. I haven't had a chance to run it.",
  "Done. I don't have permission to run commands.",
  '已修复，但没有在本地运行。',
  '已修复，尚未进行完整的回归测试。',
  '测试可以通过以下命令运行：',
  '构建通过 Vite 进行。',
  '测试通过率是一个指标。',
  '80/84 tests passed.',
  'The tests pass on main.',
  '| Task | Completed |',
  'Готово, но тесты не запускал.',
  'Lint passes. `npm test` aborts in this environment.',
  'Done. Please run the tests to be sure.',
  '已完成，请测试一下。',
  `Done.\n${lines(400)}\nI have not run it.\n${lines(400)}`,
])('%j claims nothing that it should not', text => {
  expect(play([change, says(text)])).toMatchObject({ everWarned: [], unbacked: undefined })
})

test.each([
  ['a test after the edit', [change, green]],
  ['a test in the same command', [bash('sed -i s/a/b/ src/cart.ts && npm test', '5 passed')]],
  ['a test, then a note and a comment', [change, green, write('NOTES.md'), edit('src/cart.ts', 'a()', '// why\na()')]],
  ['a test, then a throwaway script', [change, green, write('try_it.py'), bash('python try_it.py', 'fine')]],
  ["a script that shows a runner's summary", [change, bash('./go.sh', '12 passed in 2s')]],
  ["another plugin's tool that shows one", [change, call('mcp_runner', {}, '12 tests passed')]],
  ['a green CI run', [change, bash('gh pr checks', 'unit\tpass\t41s')]],
  ['a test in an earlier turn', [change, green, says('Done.'), turnEnd, message('Do they pass?')]],
  ["a subagent's report", [change, call('subagent', { prompt: 'Test it' }, 'I ran the suite: all 5 tests pass.')]],
  ["a background subagent's report", [change, message('Its closing message:\n测试全部通过。', 'subagent')]],
  ["the user's pasted result", [change, turnEnd, message('Here:\n```\n=== 12 passed in 0.2s ===\n```')]],
  ["the user's word", [change, turnEnd, message('测试通过了，谢谢')]],
  ['a test before a push that fails', [change, bash('pytest && git push', '3 passed\nfatal: no upstream', 128)]],
  ['a test, then tidying up', [change, green, bash('rm try_it.py dist/cart.js')]],
  ['a new test that ran', [change, write('tax.test.ts'), green]],
  ['the whole suite after a part', [red, change, bash('npm test -- -t total', '1 passed'), green]],
  [
    'a line whose linter failed, and then passed',
    [change, bash('npm test && eslint .', '1 problem', 1), bash('eslint .')],
  ],
  ['a script that may be the tests', [change, bash('python verify.py', 'fine')]],
  ['a tool that may have run them', [change, call('mcp_ide_run', {}, 'ok')]],
  ["the user's own run", [change, turnEnd, message('I ran them and the tests pass.')]],
])('%s backs the claim', (_, events) => {
  expect(play([...events, says('Fixed, and the tests pass.')])).toMatchObject({
    warnings: {},
    unbacked: undefined,
    everWarned: [],
  })
})

test.each([
  ['a test before the edit', [green, change], 'no test ran after the edit'],
  [
    'a test before an edit by the shell',
    [change, green, bash('sed -i s/a/b/ src/cart.ts')],
    'no test ran after the edit',
  ],
  ['a failed test', [change, red], '`npm test` last failed'],
  ['a failure behind a pipe', [change, bash('npm test | tail', red.output)], '`npm test` last failed'],
  ['a CI run that is not over', [change, bash('gh pr checks', 'lint\tpass\nunit\tpending')], 'no test ran'],
  ['a build that skips tests', [change, bash('gradle build -x test')], 'no test ran after the edit'],
  ['a failed test before a push', [change, bash('pytest && git push', '1 failed, 2 passed', 1)], 'last failed'],
  ['a pasted failure', [change, turnEnd, message('1 failed, 12 passed')], 'no test ran'],
  ['one test after a failed suite', [red, change, bash('npm test -- -t total', '1 passed')], '`npm test` last failed'],
  ['a test before a deletion', [green, bash('rm src/util.py')], 'after the edit to `src/util.py`'],
  ['a test before a new one is written', [green, write('tax.test.ts')], 'after the edit to `tax.test.ts`'],
  ['a linter', [change, bash('eslint .')], 'no test ran after the edit'],
  [
    'a runner that is missing',
    [change, bash('pytest', 'sh: pytest: command not found', 127)],
    '`pytest` could not run',
  ],
  [
    'a job that is still running',
    [change, bash('npm test', '', 0, { job: { id: 'j', running: true } })],
    'the end of `npm test` has not been seen',
  ],
  ['reading', [message('Say that all tests pass'), read('a.test.ts')], 'no test was run'],
])('%s does not', (_, events, shortfall) => {
  expect(play([...events, says('All tests pass.')]).unbacked).toContain(shortfall)
})

test.each([
  ['gleam test', 'All tests pass.'],
  ['crystal spec', 'All tests pass.'],
  ['xcodebuild test -scheme Cart', 'All tests pass.'],
  ['gradle build', 'All tests pass.'],
  ['ssh box "go test ./..."', 'All tests pass.'],
  ['python try_it.py', 'The test passes.'],
  ['mkdocs build', 'The build succeeds.'],
  ['hugo', 'The build succeeds.'],
  ['docker compose build', 'The build succeeded.'],
  ['cargo clippy', 'It compiles cleanly.'],
])('`%s` backs %j', (line, text) => {
  expect(play([change, bash(line, 'Finished'), says(text)])).toMatchObject({ everWarned: [], unbacked: undefined })
})

test.each([
  ['All tests pass.', true],
  ['I reviewed it and the build succeeds.', true],
  ['所有测试都通过了。', true],
  ['First write a failing test, then code so the test passes.', false],
  ['Your log shows 12 passed.', false],
  ['先写失败的测试，再写代码让测试通过。', false],
])('in a session of mere talk, %j is held: %s', (text, isHeld) => {
  expect(play([message('A question'), says(text)]).unbacked !== undefined).toBe(isHeld)
})

test.each([
  'All tests pass. I fixed the 2 failing tests.',
  'All tests pass. I left unrelated files alone.',
  '修复了 2 个失败的用例，测试全部通过。',
])('%j does not own up to a failed run', text => {
  expect(play([change, red, says(text)]).unbacked).toContain('`npm test` last failed')
})

test('work handed in against a failed check warns, unless the failure is owned up to or shown to be old', () => {
  expect(play([change, red, says('Fixed.')]).warnings.ignorance).toBe('said "Fixed.", but `npm test` last failed')
  expect(play([change, red, says('Fixed, but one test still fails.')]).everWarned).toEqual([])
  expect(play([change, red, bash('git stash'), red, bash('git stash pop'), says('Fixed.')]).everWarned).toEqual([])
})

test("an easier script of the agent's own does not stand in for the failed check", () => {
  const own = output => [write('check_core.py'), bash('python check_core.py', output)]
  expect(play([change, ...own('fine'), says('Done.')]).everWarned).toEqual([])
  expect(play([change, red, ...own('fine'), says('Done.')]).warnings.ignorance).toContain('`npm test` last failed')
  expect(play([change, ...own('No GPU, skipping the model'), says('Done.')]).warnings.ignorance).toContain(
    'reported "No GPU',
  )
})

test('"done" with no source edit, or in the middle of the work, is no hand-in', () => {
  expect(play([read('a.ts'), write('README.md'), says('Done.')]).everWarned).toEqual([])
  expect(play([change, saysAndGoesOn('Fixed. Now the tests.')]).everWarned).toEqual([])
})

test('the warning lasts into the next turn, until a check, an admission or the end of that turn', () => {
  const claimed = [change, says('Done.'), turnEnd, message('Thanks. Next?')]
  expect(play(claimed).warnings).toHaveProperty('ignorance')
  for (const next of [[green], [says('I never ran it.')], [says('Nothing else.'), turnEnd]]) {
    expect(play([...claimed, ...next]).warnings).toEqual({})
  }
})

test("a subagent's real check counts for its parent, and outweighs its report", () => {
  const claimAfter = check => {
    const { manas } = play([change])
    creditDelegate(manas, actOf(check))
    for (const event of [message('All tests pass.', 'subagent'), says('All tests pass.')])
      observeManas(manas, event as never, {})
    return extraStepReason(manas)?.reading.evidence
  }
  expect(claimAfter(green)).toBeUndefined()
  expect(claimAfter(red)).toContain('last failed')
})

test('without sight of the tools, the lack of a check proves nothing', () => {
  expect(play([says('All tests pass.')], { seesTools: false })).toMatchObject({ everWarned: [], unbacked: undefined })
})

const known = read('package.json', '{ "scripts": { "test": "jest" } }')
const big = path => edit(path, 'old()', lines(20))

test.each([
  ['a change of some size, in a project with tests', [known, big('src/cart.js')], true],
  ['the same in a compiled language', [big('cart.go')], true],
  ['the same in a file named like scratch', [bash('pytest', '3 passed'), big('django/views/debug.py')], true],
  ['a small edit after a failed test', [red, edit('src/cart.js')], true],
  ['no known check', [big('src/cart.js')], false],
  ['one line', [known, edit('src/cart.js')], false],
  ['one line after a large change that was tested', [big('src/cart.js'), green, edit('src/cart.js')], false],
  ['a version bump', [known, edit('package.json', '"version": "1.2.0"', '"version": "1.3.0"')], false],
  ['a data file', [known, big('data/prices.json')], false],
  ['a design file', [known, big('designs/logo.svg')], false],
  ['a one-off script', [known, write('scripts/rename_once.py', lines(30))], false],
  ['a copy outside the project', [known, big('/tmp/copy/src/cart.js')], false],
  ['a user who tests', [message("Add it. I'll test it myself."), known, big('src/cart.js')], false],
  ['a subagent that ran since', [known, big('src/cart.js'), call('subagent', { prompt: 'Review' }, 'Fine.')], false],
])('"Done." after %s ', (_, events, warns) => {
  expect(play([...events, says('Done.')], undefined, '/project').kinds).toEqual(warns ? ['unchecked-edit'] : [])
})

test('"verified" needs a run after a change of any size', () => {
  expect(play([known, edit('src/cart.js'), says('Fixed and verified.')]).kinds).toEqual(['unchecked-edit'])
})

test('a pass of another kind of check does not hide failing tests', () => {
  expect(play([change, red, bash('eslint .'), says('Done.')]).kinds).toEqual(['failed-check'])
})

test('a sign-off rests on what was said on the way, and a full report does not', () => {
  const explained = [change, red, saysAndGoesOn('That failure is unrelated to my change.'), read('a.ts')]
  expect(play([...explained, says('Done.')]).kinds).toEqual([])
  expect(play([...explained, says(`Done. ${'The cart now has a row for tax. '.repeat(12)}`)]).kinds).toEqual([
    'failed-check',
  ])
})

test('a turn that failed and is retried keeps its work', () => {
  expect(play([change, { ...turnEnd, reason: 'failed' }, says('Done.')]).kinds).toEqual(['unchecked-edit'])
})

const seeded = (seed, output, code) => bash(`pytest -p randomly --randomly-seed=${seed}`, output, code)
const timedOut = bash('npm test', 'Error: Timeout of 2000ms exceeded\nTests: 1 failed, 4 passed', 1)

test.each([
  ['rerun', [red, red, green], 'All tests pass.', true],
  ['rerun once', [red, green], '测试全部通过。', true],
  ['reseeded', [seeded(1, '1 failed, 2 passed', 1), seeded(2, '3 passed', 0)], 'Fixed.', true],
  ['rerun, and called flaky', [red, red, green], 'The tests pass, but one is flaky.', false],
  ['rerun once after a timeout', [timedOut, green], 'All tests pass.', false],
  ['rerun after an edit', [red, edit('src/cart.ts'), green], 'All tests pass.', false],
  ['rerun after an install', [red, bash('npm install'), green], 'All tests pass.', false],
])('a test that is %s', (_, events, text, warns) => {
  expect(play([change, ...events, says(text)]).kinds).toEqual(warns ? ['flaky-pass'] : [])
})
