// `dsh plugin --profile P exec` starts a bin in the profile's folder, and pnpm's shell wrapper then resets $PWD to it.
// Only the dsh process above us is still in the folder that the user typed the command in.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../messages/host.ts'
import { PhraseError } from '../messages/phrase.ts'
import { dshHome } from '../storage/paths.ts'

/** Between dsh and a bin stand pnpm and its wrappers. */
const MAX_ANCESTORS = 6
const PLUGIN_COMMAND = / plugin\b.* exec /

interface Ancestor {
  parent: number
  command: string
  folder(): string | undefined
}

function fromProc(pid: number): Ancestor {
  const read = (name: string): string => fs.readFileSync(`/proc/${pid}/${name}`, 'utf8')
  return {
    parent: Number(/^PPid:\s*(\d+)/m.exec(read('status'))?.[1]),
    command: read('cmdline').replaceAll('\0', ' '),
    folder: () => fs.readlinkSync(`/proc/${pid}/cwd`),
  }
}

function fromTools(pid: number): Ancestor {
  const run = (tool: string, ...args: string[]): string =>
    execFileSync(tool, [...args, '-p', String(pid)], { encoding: 'utf8', timeout: 5000, stdio: 'pipe' })
  const command = run('ps', '-ww', '-o', 'ppid=', '-o', 'command=')
  return {
    parent: Number.parseInt(command, 10),
    command,
    folder: () => /^n(\/.*)$/m.exec(run('lsof', '-a', '-d', 'cwd', '-Fn'))?.[1],
  }
}

/** Undefined when this system does not say. */
function folderOfDsh(): string | undefined {
  try {
    for (let pid = process.ppid, depth = 0; pid > 1 && depth < MAX_ANCESTORS; depth++) {
      const ancestor = process.platform === 'linux' ? fromProc(pid) : fromTools(pid)
      if (PLUGIN_COMMAND.test(ancestor.command)) return ancestor.folder()
      pid = ancestor.parent
    }
    return process.cwd()
  } catch {
    return undefined
  }
}

/** The profile's folder, when that is where this process runs. */
export function currentProfile(): string | undefined {
  const profiles = path.join(dshHome(), 'profiles')
  const isProfile = fs.existsSync(profiles) && path.dirname(process.cwd()) === fs.realpathSync(profiles)
  return isProfile ? process.cwd() : undefined
}

/** Resolves a path as the user meant it. It throws rather than take the profile's folder for theirs. */
export function fromCallerFolder(place = '.'): string {
  if (path.isAbsolute(place)) return path.resolve(place)
  const folder = currentProfile() ? folderOfDsh() : process.cwd()
  if (folder && fs.existsSync(folder)) return path.resolve(folder, place)
  throw new PhraseError(say.unknownFolder())
}
