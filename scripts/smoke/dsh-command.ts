import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import type { World } from '../../testkit/world.ts'

/** Runs dsh and gives its stdout. It throws with dsh's output when that fails. */
export type Dsh = (...args: string[]) => Promise<string>

/** A package's folder works on every system. On Windows the command is a `.cmd` file, which would need a shell. */
function commandLine(install: string): [string, ...string[]] {
  const manifest = path.join(install, 'package.json')
  if (!fs.existsSync(manifest)) return [install]
  const { bin } = JSON.parse(fs.readFileSync(manifest, 'utf8')) as { bin: string | { dsh: string } }
  return [process.execPath, path.join(install, typeof bin === 'string' ? bin : bin.dsh)]
}

export function dshCommand(install: string, world: World): Dsh {
  const [program, ...leading] = commandLine(install)
  const options = { cwd: world.project, env: { ...process.env, ...world.env, PWD: world.project }, timeout: 300_000 }
  return async (...args) => {
    const run = promisify(execFile)(program, [...leading, ...args], options)
    // A host that reads its task from stdin too would wait for it.
    run.child.stdin?.end()
    return (await run).stdout
  }
}
