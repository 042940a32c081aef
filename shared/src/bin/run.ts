import { terminalLanguage } from '../host/terminal-language.ts'
import { type Language, phraseOf, render } from '../messages/phrase.ts'
import { oneLine } from '../text/clip.ts'
import { codeOf } from '../text/errors.ts'

export const TERMINAL_LANGUAGE: Language = terminalLanguage()

/** Runs a bin's body: a failure is one line on stderr and exit code 1, and `| head` is no failure. */
export async function runBin(name: string, main: () => Promise<unknown>): Promise<void> {
  process.stdout.on('error', error => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1))
  try {
    await main()
  } catch (error) {
    console.error('%s', `${name}: ${oneLine(render(phraseOf(error), TERMINAL_LANGUAGE))}`)
    process.exitCode = 1
  }
}
