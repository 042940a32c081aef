import os from 'node:os'
import { execa } from 'execa'

/** The oldest Node that the packages declare, from npm's cache after the first time. */
export async function oldestNode(): Promise<string> {
  const args = [
    '--yes',
    '--prefer-offline',
    '--package=node@22.19.0',
    '--',
    'node',
    '-p',
    'process.version + process.execPath',
  ]
  const { stdout } = await execa('npx', args, { cwd: os.tmpdir(), timeout: 150_000 })
  if (!stdout.startsWith('v22.19.0')) throw new Error(`npx gave another Node: ${stdout}`)
  return stdout.slice('v22.19.0'.length)
}
