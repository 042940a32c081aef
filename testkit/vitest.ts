import { format } from 'node:util'
import { onTestFinished, vi } from 'vitest'
import { createWorld, type World } from './world.ts'

/** A world that closes with the test. `logs` holds what the plugins wrote to stderr in this process. */
export async function testWorld(files?: Record<string, string>): Promise<World & { logs: string[] }> {
  const world = await createWorld(files)
  const logs: string[] = []
  const spy = vi.spyOn(console, 'error').mockImplementation((...args) => void logs.push(format(...args)))
  onTestFinished(async () => {
    await world.close()
    spy.mockRestore()
  }, 60_000)
  return { ...world, logs }
}
