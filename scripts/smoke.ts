// Usage: npm run smoke -- DSH TARBALL…
// Installs the plugins into any dsh, and runs each one's main job against the scripted model, through dsh's command line.
// DSH is that command, or the folder of its package. This needs Node 24 and pnpm, and nothing installed in the repository.
import path from 'node:path'
import { createWorld } from '../testkit/world.ts'
import { dshCommand } from './smoke/dsh-command.ts'
import { JOBS, PROJECT_FILES } from './smoke/jobs.ts'

const fromCaller = (place: string): string => path.resolve(process.env.INIT_CWD ?? '.', place)

const [install, ...tarballs] = process.argv.slice(2)
if (!install || tarballs.length === 0) {
  console.error('usage: npm run smoke -- DSH TARBALL…')
  process.exit(2)
}

const world = await createWorld(PROJECT_FILES)
try {
  const dsh = dshCommand(/[\\/]/.test(install) ? fromCaller(install) : install, world)
  console.log(`dsh ${(await dsh('--version')).trim()}, Node ${process.version}, ${process.platform}`)
  await dsh('plugin', '--profile', 'headless', 'add', '--prefer-offline', ...tarballs.map(fromCaller))
  for (const [plugin, job] of Object.entries(JOBS)) {
    try {
      await job(world, dsh)
      console.log(`${plugin}: ok`)
    } catch (error) {
      console.error(`${plugin}: failed`, error)
      process.exitCode = 1
    }
  }
} finally {
  await world.close()
}
