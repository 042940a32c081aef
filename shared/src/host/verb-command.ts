// Makes a plugin's slash command from its verb table.
import path from 'node:path'
import type { SessionInfo } from '../events/types.ts'
import { expandHome } from '../storage/paths.ts'
import { firstWord, quoteTyped, readTypedInput, refuseExtraWords } from '../verbs/typed-input.ts'
import { type Origin, synopsis, textOf, verbsFor, type VerbTable } from '../verbs/verb.ts'
import { registerCommand } from './command.ts'
import type { HostContext } from './types.ts'

const NO_BAR = { update() {}, stop() {} }

export function registerVerbs<Deps>(ctx: HostContext, table: VerbTable<Deps>, deps: Deps): void {
  const command = `/${table.command}`
  const verbs = verbsFor(table, 'command')
  const usage = verbs.map(verb => `${command} ${synopsis(verb)}: ${verb.description}`).join('\n')

  async function run(typed: string, session: SessionInfo, signal: AbortSignal): Promise<string> {
    const [word, rest] = firstWord(typed)
    const name = word.toLowerCase() || table.defaultVerb
    if (name === 'help' || name === '--help') return `${table.description}\n${usage}`
    const verb = verbs.find(each => each.name === name)
    if (!verb) {
      const isInBin = table.verbs.some(each => each.name === name)
      const advice = isInBin ? `; run \`${table.bin} ${name}\` in a terminal` : `\n${usage}`
      throw new Error(`${command} has no ${quoteTyped(word)}${advice}`)
    }
    const input = readTypedInput(rest, verb)
    refuseExtraWords(verb, input)

    const printed: string[] = []
    const folder = (): string => session.cwd ?? process.cwd()
    const origin: Origin = {
      via: 'command',
      command,
      session,
      signal,
      folder,
      resolve: place => (place.startsWith('~') ? expandHome(place) : path.resolve(folder(), place)),
      print: reply => void printed.push(textOf(reply)),
      progress: () => NO_BAR,
    }
    origin.print(await verb.run(input, deps, origin))
    return printed.filter(Boolean).join('\n')
  }

  const hint = `[${verbs.map(verb => verb.name).join('|')}|help]`
  registerCommand(ctx, { name: table.command, description: table.description, hint, run })
}
