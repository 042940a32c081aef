// Makes a plugin's bin from its verb table.
import fs from 'node:fs'
import { Command, Option } from 'commander'
import { say } from '../messages/host.ts'
import { PhraseError, render } from '../messages/phrase.ts'
import { quoteTyped, refuseExtraWords } from '../verbs/typed-input.ts'
import {
  flagTerm,
  fullReply,
  type Input,
  type Origin,
  synopsis,
  type Verb,
  verbsFor,
  type VerbTable,
} from '../verbs/verb.ts'
import { fromCallerFolder } from './caller-folder.ts'
import { progressBar } from './progress-bar.ts'
import { runBin, TERMINAL_LANGUAGE as language } from './run.ts'

/** Opens what the verbs work on, once the arguments are known to be good. */
export type Open<Deps> = (origin: Origin) => { deps: Deps; close?: () => unknown }

interface GlobalFlags {
  project?: string
  json?: boolean
}

/** A consent step, not a security boundary: a shell can unset these. */
function refuseAgentShell(verb: string, command: string): void {
  if (!process.env.DSH_SHELL && !process.env.DSH_SESSION_ID) return
  throw new PhraseError(say.agentShell({ verb, command }))
}

function originOf(bin: string, { project, json }: GlobalFlags): Origin {
  const given = project === undefined ? undefined : fromCallerFolder(project)
  if (given && !fs.statSync(given, { throwIfNoEntry: false })?.isDirectory())
    throw new PhraseError(say.notFolder({ place: `--project: ${given}` }))
  return {
    via: 'bin',
    command: bin,
    language,
    signal: new AbortController().signal,
    folder: () => given ?? fromCallerFolder(),
    resolve: fromCallerFolder,
    progress: (label, total) => progressBar(render(label, language), total),
    print(reply) {
      const { text, json: value, failed } = fullReply(reply)
      const shown = render(text, language)
      if (json && (value || shown)) console.log('%s', JSON.stringify(value ?? { text }))
      else if (shown) console.log('%s', shown)
      if (failed) process.exitCode = 1
    },
  }
}

function addVerb<Deps>(program: Command, table: VerbTable<Deps>, verb: Verb<Deps>, open: Open<Deps>): void {
  const isDefault = verb.name === table.defaultVerb
  const options = Object.entries(verb.flags ?? {}).map(
    ([name, flag]) => new Option(flagTerm(name, flag), render(flag.description, language)),
  )
  const command = program
    .command(verb.name, { isDefault })
    .usage(synopsis(verb).slice(verb.name.length + 1) || ' ')
    .description(render(verb.description, language))
    .allowUnknownOption(verb.takesText === true)
    .allowExcessArguments()
  for (const option of options) command.addOption(option)

  command.action(async () => {
    const { args: words } = command
    // A mistyped verb arrives as the default verb's first word.
    if (isDefault && words[0] && program.args[0] !== verb.name)
      throw new PhraseError(say.unknownVerb({ word: quoteTyped(words[0]), bin: table.bin }))
    const globals = program.opts<GlobalFlags>()
    const values = options.map(option => [option.name(), command.getOptionValue(option.attributeName())])
    const input: Input = {
      text: words.join(' ').trim(),
      words,
      flags: { ...Object.fromEntries(values), project: globals.project },
    }
    refuseExtraWords(verb, input)
    if (verb.userOnly) refuseAgentShell(verb.name, table.command)
    const origin = originOf(table.bin, globals)
    const { deps, close } = open(origin)
    try {
      origin.print(await verb.run(input, deps, origin))
    } finally {
      await close?.()
    }
  })
}

export function runVerbBin<Deps>(table: VerbTable<Deps>, open: Open<Deps>): Promise<void> {
  const program = new Command(table.bin)
    .description(render(table.description, language))
    .option('--project <folder>', render(say.projectFlag(), language))
    .helpCommand(true)
    .showHelpAfterError(`(see ${table.bin} --help)`)
    .configureHelp({
      showGlobalOptions: true,
      subcommandTerm: verb => `${verb.name()} ${verb.usage().replace(/ ?\[--.*/, '')}`.trim(),
    })
  if (table.json) program.option('--json', render(say.jsonFlag(), language))
  for (const verb of verbsFor(table, 'bin')) addVerb(program, table, verb, open)
  return runBin(table.bin, () => program.parseAsync())
}
