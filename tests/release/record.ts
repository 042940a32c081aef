// Usage: node tests/release/record.ts NAME. It records the interfaces of this checkout as those of a release.
import fs from 'node:fs'
import { createWorld } from '@dsh-mind/testkit/world'
import { FAILING_PROJECT } from '../kit/work.ts'
import { interfaceFacts } from './interfaces.ts'

const world = await createWorld(FAILING_PROJECT)
try {
  const file = new URL(`fixtures/${process.argv[2]}.txt`, import.meta.url)
  fs.writeFileSync(file, `${(await interfaceFacts(world)).join('\n')}\n`, { flag: 'wx' })
} finally {
  await world.close()
}
