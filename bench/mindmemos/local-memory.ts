import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { createWorld } from '@dsh-mind/testkit/world'
import type { MindmemosService } from '../../packages/mindmemos/src/index.ts'

/** Gives `use` the `ctx.mindmemos` of a real dsh with an empty local store. */
export async function withLocalMemory<T>(use: (memory: MindmemosService) => Promise<T>): Promise<T> {
  const world = await createWorld()
  try {
    const host = await bootHost(world, [pluginRow('mindmemos', { backend: 'local' })])
    return await use(host.ctx.mindmemos)
  } finally {
    await world.close()
  }
}
