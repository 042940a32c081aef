import { oneLine } from '../text/clip.ts'
import { codeOf, messageOf } from '../text/errors.ts'

/** Runs a bin's body: a failure is one line on stderr and exit code 1, and `| head` is no failure. */
export async function runBin(name: string, main: () => Promise<unknown>): Promise<void> {
  process.stdout.on('error', error => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1))
  try {
    await main()
  } catch (error) {
    console.error('%s', `${name}: ${oneLine(messageOf(error))}`)
    process.exitCode = 1
  }
}
