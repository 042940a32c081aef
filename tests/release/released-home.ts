// A dsh home that holds the stores of the first release.
import fs from 'node:fs'
import path from 'node:path'
import { PLUGINS, pluginRow } from '@dsh-mind/testkit/host'
import { REPO_ROOT } from '@dsh-mind/testkit/world'

export const STORES = {
  yogacara: ['format-1.sqlite', 'alaya.sqlite'],
  habit: ['store-format-1.json', 'store.json'],
  mindmemos: ['format-1.db', 'memory.db'],
}

export const storeFixture = plugin => path.join(REPO_ROOT, 'packages', plugin, 'tests/fixtures', STORES[plugin][0])

export function copyReleasedStores(world) {
  for (const plugin of PLUGINS) {
    const folder = path.join(world.home, 'storages', plugin)
    fs.mkdirSync(folder, { recursive: true })
    fs.copyFileSync(storeFixture(plugin), path.join(folder, STORES[plugin][1]))
  }
}

/** All three plugins. `alice` is the user of the stored memories. */
export const rowsWith = memoryOptions =>
  PLUGINS.map(plugin => pluginRow(plugin, plugin === 'mindmemos' ? { userId: 'alice', ...memoryOptions } : undefined))
