import { defineConfig } from 'vitest/config'
import { tally } from './testkit/tally.ts'

const FOLDERS = {
  shared: 'shared/tests',
  yogacara: 'packages/yogacara/tests',
  habit: 'packages/habit/tests',
  mindmemos: 'packages/mindmemos/tests',
  product: 'tests',
}

export default defineConfig(({ mode }) => {
  if (mode === 'soak') process.env.DSH_MIND_SOAK = '1'
  const testTimeout = process.env.DSH_MIND_SOAK ? 1_800_000 : 180_000
  return {
    test: {
      // Each file boots real hosts and child processes, so more workers than this only makes all of them slow.
      maxWorkers: 2,
      reporters: ['default', tally],
      projects: Object.entries(FOLDERS).map(([name, folder]) => ({
        test: { name, include: [`${folder}/**/*.test.ts`], testTimeout, hookTimeout: 300_000 },
      })),
    },
  }
})
