// Where the CLI is, and so where turns go.
import fs from 'node:fs'
import path from 'node:path'
import { expandHome, makePrivateFolder } from '@dsh-mind/shared/storage/paths'
import { whichCommandSync } from 'which-command'
import type { Destination } from '../core/types.ts'

export const expandCli = (cli: string): string => (cli.startsWith('~') ? expandHome(cli) : cli)

export const findCli = (cli: string): string | undefined => whichCommandSync(expandCli(cli))

export function destinationOf(cli: string, profile: string): Destination {
  // SDK 1.0 reads MINDMEMOS_HOME too.
  const { MINDMEMOS_CONFIG_DIR, MINDMEMOS_HOME } = process.env
  const settings = expandHome(MINDMEMOS_CONFIG_DIR || MINDMEMOS_HOME || '~/.mindmemos')
  return { cli, cliPath: findCli(cli), settings, profile }
}

/** Keeps a mark, so that a dsh started with a shorter PATH reports the missing CLI and does not turn local. */
export function wasCliEverFound({ cliPath }: Destination, folder: string): boolean {
  const mark = path.join(folder, 'cli-found')
  if (fs.existsSync(mark)) return true
  if (!cliPath) return false
  try {
    makePrivateFolder(folder)
    fs.writeFileSync(mark, '', { mode: 0o600 })
  } catch {
    // The memory file reports a folder that cannot be written.
  }
  return true
}
