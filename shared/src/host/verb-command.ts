// Makes a plugin's slash command from its verb table.
import path from 'node:path'
import type { SessionInfo } from '../events/types.ts'
import { say } from '../messages/host.ts'
import { joined, type Language, PhraseError, render, type Text } from '../messages/phrase.ts'
import { expandHome } from '../storage/paths.ts'
import { firstWord, quoteTyped, readTypedInput, refuseExtraWords } from '../verbs/typed-input.ts'
import { type Origin, fullReply, synopsis, verbsFor, type VerbTable } from '../verbs/verb.ts'
import { registerCommand } from './command.ts'
import type { HostContext } from './types.ts'

const NO_BAR = { update() {}, stop() {} }

export function registerVerbs<Deps>(ctx: HostContext, table: VerbTable<Deps>, deps: Deps): void {
  const command = `/${table.command}`
  const verbs = verbsFor(table, 'command')
  const usage = joined(
    verbs.map(verb => say.verbLine({ usage: `${command} ${synopsis(verb)}`, description: verb.description })),
  )

  async function run(typed: string, session: SessionInfo, signal: AbortSignal, language: Language): Promise<string> {
    const [word, rest] = firstWord(typed)
    const name = word.toLowerCase() || table.defaultVerb
    if (name === 'help' || name === '--help') return render(joined([table.description, usage]), language)
    const verb = verbs.find(each => each.name === name)
    if (!verb) {
      const isInBin = table.verbs.some(each => each.name === name)
      const typedVerb = { command, word: quoteTyped(word) }
      throw new PhraseError(
        isInBin ? say.binOnly({ ...typedVerb, line: `${table.bin} ${name}` }) : joined([say.noVerb(typedVerb), usage]),
      )
    }
    const input = readTypedInput(rest, verb)
    refuseExtraWords(verb, input)

    const printed: Text[] = []
    const folder = (): string => session.cwd ?? process.cwd()
    const origin: Origin = {
      via: 'command',
      command,
      language,
      session,
      signal,
      folder,
      resolve: place => (place.startsWith('~') ? expandHome(place) : path.resolve(folder(), place)),
      print: reply => void printed.push(fullReply(reply).text),
      progress: () => NO_BAR,
    }
    origin.print(await verb.run(input, deps, origin))
    return render(joined(printed), language)
  }

  const hint = `[${verbs.map(verb => verb.name).join('|')}|help]`
  registerCommand(ctx, { name: table.command, description: render(table.description), hint, run })
}
