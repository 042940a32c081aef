import { expect, test } from 'vitest'
import { createActMemory } from '../../../src/core/calls/read-act.ts'
import { actOf, bash, call, edit, write } from './calls.ts'

const REWRITE = `text = open('src/a.py').read()\nopen('src/a.py', 'w').write(text.replace('x', 'y'))`

const pathsOf = act => act.edits.map(({ path }) => path)

test.each([
  `sed -i 's/x/y/' src/a.py`,
  `sed -i '' -e 's/x/y/' -e '3d' ./src/a.py`,
  `perl -pi -e 's/x/y/' src/a.py`,
  `cat > src/a.py <<'EOF'\nx = 1\nEOF`,
  `cat <<EOF | sudo tee src/a.py\nx = 1\nEOF`,
  `echo 'x = 1' >> src/a.py`,
  `git apply <<EOF\n--- a/src/a.py\n+++ b/src/a.py\n@@ -1 +1 @@\n-x\n+y\nEOF`,
  `awk 'NR > 1' src/a.py > /tmp/t && mv /tmp/t src/a.py`,
  `python3 - <<'EOF'\n${REWRITE}\nEOF`,
  `node -e "fs.writeFileSync('src/a.py', fs.readFileSync('src/a.py', 'utf8').replace('x', 'y'))"`,
])('%j edits the source', line => {
  expect(actOf(bash(line))).toMatchObject({ kind: 'edit', edits: [{ path: 'src/a.py', role: 'source' }] })
})

test.each([
  `sed -n '1,9p' a.py`,
  'python report.py > report.csv',
  'git apply --check x.patch',
  'echo "a > b.py"',
  'ls 2>/dev/null',
])('%s edits nothing', line => expect(actOf(bash(line)).edits).toEqual([]))

test('running a script that was written to rewrite a file edits that file, and tries nothing', () => {
  const memory = createActMemory()
  expect(actOf(write('change.py', REWRITE), memory).edits).toMatchObject([{ role: 'scratch' }])
  const run = actOf(bash('python change.py'), memory)
  expect(pathsOf(run)).toEqual(['src/a.py'])
  expect(run.execution).toBeUndefined()
})

test('a failed edit changes nothing', () => {
  expect(actOf({ ...edit('a.py'), isError: true, output: 'Error: old_string was not found' }).edits).toEqual([])
  expect(actOf(bash('sed -i s/x/y/ a.py', "sed: can't read a.py: No such file or directory", 2)).edits).toEqual([])
})

test('str_replace_editor reads or edits by its command', () => {
  const view = actOf(call('str_replace_editor', { command: 'view', path: 'a.py', view_range: [5, 9] }, 'x'))
  expect(view).toMatchObject({ kind: 'read', reads: ['a.py'], lines: [5, 9] })
  expect(pathsOf(actOf(call('str_replace_editor', { command: 'create', path: 'a.py', file_text: 'x' })))).toEqual([
    'a.py',
  ])
})

test.each([
  [
    'source',
    'django/views/debug.py src/latest.ts contest/entry.py requirements.txt src/debug.ts /tmp/checkout/app.py 源码/入口.py',
  ],
  ['test', String.raw`tests/helpers.py a_test.go src/a.spec.tsx CartTest.java test.js web\__tests__\a.js`],
  ['doc', 'README.md docs/指南.rst LICENSE'],
  ['scratch', '/tmp/try.py reproduce_bug.py debug.js a.py.bak'],
])('the %s role', (role, paths) => {
  expect(paths.split(' ').filter(path => actOf(write(path)).edits[0]?.role !== role)).toEqual([])
})

test('comments, quotes and debug prints are cosmetic, and indentation is not', () => {
  const isCosmetic = event => actOf(event).edits[0]?.cosmetic === true
  expect(isCosmetic(edit('a.py', `x = 'a'`, `# the default\nx = "a"\n`))).toBe(true)
  expect(isCosmetic(bash(`sed -i '/DEBUG:/d' a.py`))).toBe(true)
  expect(isCosmetic(edit('a.py', 'x = 1', '    x = 1'))).toBe(false)
  expect(isCosmetic(edit('settings.py', 'DEBUG = True', 'DEBUG = False'))).toBe(false)
  expect(isCosmetic(edit('a.c', '#define N 1', '#define N 2'))).toBe(false)
  expect(isCosmetic(edit('a.css', '#Main { top: 0 }', '#Main { top: 1px }'))).toBe(false)
})
