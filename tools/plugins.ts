// The list of plugins, and where they are in this repository.
import path from 'node:path'

export const REPO_ROOT = path.dirname(import.meta.dirname)

export type PluginName = 'yogacara' | 'habit' | 'mindmemos'

export const PLUGINS: PluginName[] = ['yogacara', 'habit', 'mindmemos']

export const packageFolder = (plugin: PluginName): string => path.join(REPO_ROOT, 'packages', plugin)

export const rowIdOf = (plugin: PluginName): string => (plugin === 'mindmemos' ? 'mindmemos-memory' : plugin)
