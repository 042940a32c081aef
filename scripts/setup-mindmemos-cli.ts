// Installs the real MindMemOS CLI for the tests and benchmarks, in a virtual environment under .cache/.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import {
  CLI_ENVIRONMENT,
  CLI_READY_MARK,
  CLI_REQUIREMENT,
  hasRealCli,
  inEnvironment,
} from '@dsh-mind/testkit/mindmemos-cli'

const PYTHONS = ['python3', 'python3.13', 'python3.12', 'python3.11', 'python']
const IS_SUPPORTED = 'import sys, ensurepip; sys.exit(not (3, 11) <= sys.version_info < (3, 14))'
const SKIPPED = 'the tests that need the real MindMemOS CLI are skipped (in CI they fail)'

const succeeds = (command: string, args: string[], stdio: 'ignore' | 'inherit'): boolean =>
  spawnSync(command, args, { stdio, timeout: 600_000 }).status === 0

function install(): string {
  const python = PYTHONS.find(name => succeeds(name, ['-c', IS_SUPPORTED], 'ignore'))
  if (!python) return `No Python 3.11 to 3.13 with venv was found, so ${SKIPPED}.`
  const pipInstall = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', CLI_REQUIREMENT]
  const installed =
    succeeds(python, ['-m', 'venv', '--clear', CLI_ENVIRONMENT], 'inherit') &&
    succeeds(inEnvironment('python'), pipInstall, 'inherit')
  if (!installed) return `${CLI_REQUIREMENT} could not be installed, so ${SKIPPED}.`
  fs.writeFileSync(CLI_READY_MARK, `${CLI_REQUIREMENT} ${CLI_ENVIRONMENT}`)
  return `Installed ${CLI_REQUIREMENT} in ${CLI_ENVIRONMENT}.`
}

if (!hasRealCli()) console.log(install())
