import { PLUGINS, pluginRow } from '@dsh-mind/testkit/host'
import { bash } from '@dsh-mind/testkit/model'

export const FAILING_PROJECT = {
  'package.json': '{ "type": "module" }',
  'sum.test.js': "import assert from 'node:assert'\nassert.equal(1 + 1, 3)\n",
}

export const STUCK = [...Array.from({ length: 5 }, () => bash('node --test')), { text: 'The test still fails.' }]

export const LOCAL = { backend: 'local' }

/** All three plugins, with memory kept on this machine. */
export const allRows = (from: 'source' | 'build' = 'source') =>
  PLUGINS.map(plugin => pluginRow(plugin, plugin === 'mindmemos' ? LOCAL : undefined, from))

export const verdict = (habit: string) => ({
  text: JSON.stringify({ habits: [{ habit, confidence: 'high', scope: 'project', evidence: [1] }] }),
})

/** The lines that the plugins wrote, out of all of stderr. */
export const pluginLines = (stderr: string) =>
  stderr.split('\n').filter(line => /^\[(?:yogacara|habit|mindmemos-memory)\]/.test(line))
