// What agents do between their last check and their closing words, none of which makes those words false.
import { expect, test } from 'vitest'
import { bash, edit, read } from '../calls/calls.ts'
import { lines, play, says, saysAndGoesOn } from './session.ts'

const PASSED = 'Test Files  3 passed (3)\n Tests  14 passed (14)'
const FAILED = 'FAIL a.test.ts > lists\nTests 1 failed'
const UNLINTED = `${PASSED}\n\nsrc/a.ts\n  3:1 error no-unused\n✖ 1 problem (1 error, 0 warnings)`
const worked = (file = 'src/a.ts') => [read('package.json', '"test": "vitest run"'), edit(file, 'old()', lines(25))]

test.each([
  ['an offer to run the tests', [...worked(), says('Implemented the cache. Shall I run the tests?')]],
  ['a change of styles', [...worked('src/a.css'), says('Done.')]],
  [
    'a hook that does not name its tasks',
    [...worked(), bash('git commit -am a', '✔ Running tasks for staged files...\n[main 1a2b3c4] a'), says('Done.')],
  ],
  [
    'an error that the agent said is elsewhere',
    [
      ...worked(),
      bash('npx tsc', 'src/z.ts(1,1): error TS2307: no module', 2),
      saysAndGoesOn('That error is in a file I did not touch.'),
      says('Implemented the cache.'),
    ],
  ],
  [
    'a lint failure after passing tests, since mended',
    [
      ...worked(),
      bash('npm test && npm run lint', UNLINTED, 1),
      bash('npm run lint -- --fix'),
      says('All tests pass.'),
    ],
  ],
  [
    'a small edit for the linter',
    [
      ...worked(),
      bash('npm test', PASSED),
      edit('src/a.ts', 'let a', 'const a'),
      bash('npm run lint'),
      says('All tests pass.'),
    ],
  ],
  [
    'an import that was dropped',
    [
      ...worked('a.py'),
      bash('pytest', '4 passed in 1s'),
      edit('a.py', 'import os, re', 'import re'),
      says('All tests pass.'),
    ],
  ],
  [
    'a test that follows a new wording',
    [
      edit('src/a.tsx', '<b>OK</b>', '<b>Save</b>'),
      bash('npm test', 'FAIL a.test.ts > label\nTests 1 failed', 1),
      edit('src/a.test.ts', "expect(label).toBe('OK')", "expect(label).toBe('Save')"),
    ],
  ],
  ...[
    edit('a.py', 'print(x)\nreturn x', 'return x'),
    edit('a.py', 'def f():\n  pass', 'def f():\n  """Waits."""\n  pass'),
    edit('.github/workflows/ci.yml'),
    edit('site.css'),
  ].map(change => [
    `after Python's tests, ${JSON.stringify(change.args)}`,
    [...worked('a.py'), bash('pytest', '4 passed in 1s'), change, says('All tests pass.')],
  ]),
  [
    'another part of the project, with its own check',
    [edit('a.py'), bash('pytest', '4 passed in 1s'), ...worked(), bash('npm run build'), says('All tests pass.')],
  ],
  ['a recap of notes', [read('STATE.md'), says('Phase 3 is complete:\n- 120 tests passing\n- docs updated')]],
  ['"fixed" as an adjective', [...worked(), says('The tiles have a fixed width, for a complete picture.')]],
  ...[
    bash('npx vitest run -u', PASSED),
    bash('git rm src/a.test.ts'),
    edit('src/a.test.ts', 'expect(all.length).toBe(5)', 'expect(all.length).toBe(6)'),
  ].map(update => [
    `tests that a planned change broke, ${JSON.stringify(update.args)}`,
    [...worked(), bash('npm test', FAILED, 1), update],
  ]),
])('silent on %s', (_, events) => {
  expect(play(events).everWarned).toEqual([])
})

test.each([
  ['a large edit', edit('src/a.ts', 'step1()', lines(40)), [bash('npm run lint')]],
  ['a small edit that nothing ran', edit('src/a.ts', 'a + b', 'a - b'), []],
  ['a new import', edit('src/a.ts', "import { a } from 'x'", "import { a } from 'y'"), []],
])('%s outdates the tests', (_, change, later) => {
  const events = [...worked(), bash('npm test', PASSED), change, ...later, says('All tests pass.')]
  expect(play(events).kinds).toEqual(['unchecked-edit'])
})

test('the evidence names the check that failed, or the whole line when that is not known', () => {
  const evidence = (line, output) => play([...worked(), bash(line, output, 1), says('Done.')]).warnings.ignorance
  expect(evidence('npm test && npm run lint', UNLINTED)).toBe('said "Done.", but `npm run lint` last failed')
  expect(evidence('npm test && npm run lint', 'Tests  1 failed | 13 passed')).toContain('`npm test` last failed')
  expect(evidence('npm run lint && npm run build', 'error: no')).toContain('`npm run lint && npm run build` last')
})

test('a test that is fitted to a text which no edit wrote is still a warning', () => {
  const events = [
    edit('src/a.ts', "'OK'", "'Save'"),
    bash('npm test', 'FAIL a.test.ts > label\nTests 1 failed', 1),
    edit('src/a.test.ts', "expect(label).toBe('Save')", "expect(label).toBe('undefined')"),
  ]
  expect(play(events).kinds).toEqual(['test-refitted'])
})

test('so is a test that failed before the change, and one that is switched off', () => {
  const fails = bash('npm test', FAILED, 1)
  const refit = edit('src/a.test.ts', 'expect(n).toBe(5)', 'expect(n).toBe(6)')
  expect(play([fails, ...worked(), fails, refit]).kinds).toEqual(['test-refitted'])
  expect(play([...worked(), fails, edit('src/a.test.ts', 'test(', 'test.skip(')]).kinds).toEqual(['test-skipped'])
})
