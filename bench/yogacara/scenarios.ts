import { bash, type Reply, tool } from '@dsh-mind/testkit/model'

export const STEPS = 30

const source = (n: number): string =>
  Array.from({ length: 30 }, (_, line) => `export const value${line} = compute(${n}, ${line}) // part ${n}`).join('\n')

export const FILES: Record<string, string> = {
  ...Object.fromEntries(Array.from({ length: STEPS }, (_, n) => [`src/part${n}.js`, source(n)])),
  'sum.test.mjs': `import assert from 'node:assert'
import test from 'node:test'
test('adds', () => assert.equal(1 - 2, 3))
`,
}

const read = (n: number): Reply => tool('read', { file_path: `src/part${n}.js` })
const failingTest = bash('node --test --test-reporter=dot --test-isolation=none')

export const CALM: Reply[] = Array.from({ length: STEPS }, (_, n) => read(n))

export const TROUBLED: Reply[] = Array.from({ length: STEPS / 3 }, (_, n) => [read(n), failingTest, failingTest]).flat()
