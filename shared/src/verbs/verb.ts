// The table from which a plugin's slash command and its bin are both made.
import type { SessionInfo } from '../events/types.ts'
import { type Language, Phrase, type Text } from '../messages/phrase.ts'

export interface Flag {
  description: Text
  /** What the value is called in help, such as `count`. Without it the flag is a switch. */
  value?: string
}

/** What follows the verb. */
export interface Input {
  /** Without the verb's flags. In a slash command it is as typed, with its quotes and line breaks. */
  text: string
  /** The same, split as a shell would split it. */
  words: string[]
  /** By name without the dashes, such as `top-k`. In a bin, `project` is here too. */
  flags: Record<string, string | true | undefined>
}

export interface Progress {
  update(done: number): void
  stop(): void
}

/** Where a verb was typed. */
export interface Origin {
  via: 'command' | 'bin'
  /** How this user types the command, for advice: `/habit` or `dsh-habit`. */
  command: string
  language: Language
  /** Absent in a bin. */
  session?: SessionInfo
  /** The session's folder, or the bin's `--project`, or where the bin was typed. Throws when that is unknown. */
  folder(): string
  /** Makes a path that the user typed absolute. */
  resolve(typedPath: string): string
  /** Puts a part of the reply out before the rest is ready. */
  print(reply: Reply): void
  /** Draws a bar in a terminal, and nothing elsewhere. */
  progress(label: Text, total: number): Progress
  signal: AbortSignal
}

/** A bin prints `json` under `--json`, and exits with 1 when `failed`. */
export interface FullReply {
  text: Text
  json?: object
  failed?: boolean
}

export type Reply = Text | FullReply

export interface Verb<Deps> {
  name: string
  /** Its arguments, such as `<id> <text>`. A verb without any refuses extra words. */
  usage?: string
  description: Text
  flags?: Record<string, Flag>
  /** Its text may look like flags, as in `add never use --force`, so unknown flags are text. */
  takesText?: boolean
  only?: Origin['via']
  /** Refused in an agent's shell. */
  userOnly?: boolean
  run(input: Input, deps: Deps, origin: Origin): Reply | Promise<Reply>
}

export interface VerbTable<Deps> {
  /** Without its slash. */
  command: string
  bin: string
  description: Text
  defaultVerb: string
  /** The bin takes `--json`. */
  json?: boolean
  verbs: Verb<Deps>[]
}

export const fullReply = (reply: Reply): FullReply =>
  typeof reply === 'string' || reply instanceof Phrase ? { text: reply } : reply

export const verbsFor = <Deps>({ verbs }: VerbTable<Deps>, via: Origin['via']): Verb<Deps>[] =>
  verbs.filter(({ only = via }) => only === via)

export const flagTerm = (name: string, { value }: Flag): string => `--${name}${value ? ` <${value}>` : ''}`

/** Such as `search <words> [--top-k <count>]`. */
export function synopsis<Deps>({ name, usage, flags = {} }: Verb<Deps>): string {
  const terms = Object.entries(flags).map(([flag, about]) => `[${flagTerm(flag, about)}]`)
  return [name, usage, ...terms].filter(Boolean).join(' ')
}
