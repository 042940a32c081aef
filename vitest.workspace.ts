import { defineConfig } from 'vitest/config'

const project = (name: string, folder: string) => ({
  test: { name, include: [`${folder}/**/*.test.ts`], testTimeout: 120_000, hookTimeout: 300_000 },
})

export default defineConfig({
  test: {
    // Each file boots real hosts and child processes, so more workers than this only makes all of them slow.
    maxWorkers: 2,
    projects: [
      project('shared', 'shared/tests'),
      project('yogacara', 'packages/yogacara/tests'),
      project('habit', 'packages/habit/tests'),
      project('mindmemos', 'packages/mindmemos/tests'),
      project('product', 'tests'),
    ],
  },
})
