import fs from 'node:fs'
import path from 'node:path'
import { fromCallerFolder } from '@dsh-mind/shared/bin/caller-folder'
import { readProfileOptions } from '@dsh-mind/shared/bin/profile-options'
import { createLog } from '@dsh-mind/shared/host/log'
import { dshHome, projectOf } from '@dsh-mind/shared/storage/paths'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { Command } from 'commander'
import { Config } from '../config.ts'
import { createEngine } from '../app/engine.ts'
import { exportHabits } from './export.ts'
import { scan } from './scan.ts'
import { type Caller, VERBS } from './verbs.ts'

const BIN = 'dsh-habit'

/** A consent step, not a security boundary: a shell can unset these. */
function refuseAgentShell(verb: string): void {
  if (process.env.DSH_SHELL || process.env.DSH_SESSION_ID) {
    throw new Error(
      `"${verb}" is refused inside an agent's shell: only the user changes habits, in their own terminal or with /habit`,
    )
  }
}

function callerFor(folder = '.'): Caller {
  const here = fromCallerFolder(folder)
  if (!fs.statSync(here, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`--project: ${here} is not a folder`)
  const { options, source } = readProfileOptions('habit', Config)
  const project = projectOf(here)
  console.error('%s', oneLine(`${BIN}: ${source}; project ${project}`))
  // dsh reads a relative root from where it was started, which is not the profile's folder.
  const isRelative = options.storageRoot !== undefined && !options.storageRoot.startsWith('~')
  const storageRoot = isRelative ? fromCallerFolder(options.storageRoot ?? '') : options.storageRoot
  const engine = createEngine({ ...options, storageRoot }, createLog('habit'))
  return { engine, desk: engine.desk('terminal'), command: BIN, project, notices: [], shown: new Map() }
}

export function createProgram(): Command {
  const program = new Command(BIN)
    .description('Review and manage the habits that dsh learnt from your corrections.')
    .option('--project <folder>', 'the project to work in (default: the current folder)')
    .showHelpAfterError(`(see ${BIN} --help)`)

  function action(name: string, changes: boolean, run: (words: string[], caller: Caller) => string) {
    return function (this: Command): void {
      if (changes) refuseAgentShell(name)
      console.log('%s', run(this.args, callerFor(program.opts<{ project?: string }>().project)))
    }
  }

  for (const verb of VERBS) {
    // A rule's text may hold flags, so the verb reads its own words.
    program
      .command(verb.name)
      .usage(verb.usage)
      .description(verb.description)
      .allowUnknownOption()
      .allowExcessArguments()
      .action(action(verb.name, verb.changes, (words, caller) => verb.run(words.join(' ').trim(), caller)))
  }
  program
    .command('scan')
    .usage('[logs...]')
    .argument('[logs...]', "log files or folders (default: all of this dsh home's sessions)")
    .description('queue the corrections of past sessions for the judge')
    .action(
      action('scan', true, (places, { engine, project }) => {
        const ownLogs = [path.join(dshHome(), 'sessions')].filter(folder => fs.existsSync(folder))
        return scan(engine, places.length > 0 ? places.map(fromCallerFolder) : ownLogs, project)
      }),
    )
  program
    .command('export')
    .usage(' ')
    .description("write the project's active habits to its AGENTS.md")
    .action(action('export', true, (_, { engine, project }) => exportHabits(engine, project)))

  return program.configureHelp({
    subcommandTerm: command =>
      `${command.name()} ${command.name() === 'help' ? '' : command.usage()}`.replace('[options]', ''),
  })
}
