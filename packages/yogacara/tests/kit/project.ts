import { bash, type Reply, tool } from '@dsh-mind/testkit/model'

/** A project whose one test fails until `fix` is played. A shell script starts faster than any test runner. */
export const PROJECT = {
  'sum.js': 'export const sum = (a, b) => a - b\n',
  'sum.test.sh': 'grep -q "a + b" sum.js && echo "1 passed" && exit 0\necho "FAIL sum: expected 3, got -1"\nexit 1\n',
  'test.sh': 'sh sum.test.sh\n',
}

export const runTests: Reply = bash('sh test.sh')
export const read = (file = 'sum.js'): Reply => tool('read', { file_path: file })
export const fix: Reply[] = [read(), tool('edit', { file_path: 'sum.js', old_string: 'a - b', new_string: 'a + b' })]
export const loop = (times = 4): Reply[] => Array.from({ length: times }, () => runTests)
