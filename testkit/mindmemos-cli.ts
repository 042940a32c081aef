import fs from 'node:fs'
import path from 'node:path'
import { REPO_ROOT } from './world.ts'

export const CLI_REQUIREMENT = 'mindmemos-sdk==0.1.4'
export const CLI_ENVIRONMENT = path.join(REPO_ROOT, '.cache', 'mindmemos-cli')
/** Written last, and with the folder in it, since a virtual environment does not survive a move. */
export const CLI_READY_MARK = path.join(CLI_ENVIRONMENT, 'ready')

export const inEnvironment = (program: string): string =>
  path.join(CLI_ENVIRONMENT, process.platform === 'win32' ? `Scripts/${program}.exe` : `bin/${program}`)

/** The real CLI, as `scripts/setup-mindmemos-cli.ts` installs it. Run it only after `startMemoryServer`. */
export const REAL_CLI = inEnvironment('mindmemos')

export const hasRealCli = (): boolean =>
  fs.existsSync(inEnvironment('python')) &&
  fs.existsSync(CLI_READY_MARK) &&
  fs.readFileSync(CLI_READY_MARK, 'utf8') === `${CLI_REQUIREMENT} ${CLI_ENVIRONMENT}`

/** For `test.skipIf`. In CI a missing CLI fails instead. */
export const noRealCli: boolean = !hasRealCli() && !process.env.CI
