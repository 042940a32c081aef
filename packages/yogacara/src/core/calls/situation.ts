import { checksOf, isInterpreter, isTaskRunner, scriptOf } from './checks.ts'
import { type KindedCommand, kindOf, mainCommand, verbOf } from './command-kind.ts'
import { baseName, tidyPath } from './paths.ts'
import { quotable } from './quoting.ts'
import { parseCommands } from './shell.ts'

const SHELL_TOOLS = new Set(['bash', 'pwsh'])
const PROGRAM_NAME =
  /^(?:[\p{L}\p{N}_.+[-]{1,18}|[a-z]{1,12}(?:-[a-z]{1,12}){1,3}|[\p{L}\p{N}_.-]{1,60}\.(?:sh|py|ps1))$/u
const HAS_VERBS = new Set('git gh docker podman kubectl helm pip uv poetry conda apt apt-get brew systemctl'.split(' '))

export const isShellTool = (name: string): boolean => SHELL_TOOLS.has(name)

export const textArgument = (value: unknown): string => (typeof value === 'string' ? value : '')

export const pathArgument = (args: Record<string, unknown>): string => textArgument(args.file_path ?? args.path)

export function commandsOf(args: Record<string, unknown>): KindedCommand[] {
  return parseCommands(textArgument(args.command)).map(command => Object.assign(command, { kind: kindOf(command) }))
}

/** Only a short plain word joins a key, so that no value, URL or secret can. */
const isPlainWord = (word: string): boolean => /^[a-z][a-z:_-]{0,16}\d?[a-z]{0,2}$/.test(word)

function subjectOf(command: KindedCommand): string {
  const { program, args } = command
  if (isTaskRunner(program) || HAS_VERBS.has(program)) {
    const verb = verbOf(command)
    const task = /^run(?:-script)?$/.test(verb) && isTaskRunner(program) ? (args[args.indexOf(verb) + 1] ?? '') : verb
    const word = [task, verb].find(isPlainWord)
    return word ? `${program}-${word}` : program
  }
  if (!isInterpreter(program)) return program
  if (args.includes('--test') && checksOf(command).length > 0) return `${program}-test`
  const script = scriptOf(command)
  return script ? `${program}-${baseName(tidyPath(script))}` : program
}

/** A program's name is lower-cased, which would hide a pasted secret from masking, so a long one is left out. */
export function situationOfCommand(tool: string, main: KindedCommand | undefined): string {
  if (!main || !PROGRAM_NAME.test(main.program)) return tool
  return `${tool}:${subjectOf(main)}`
}

/**
 * The key under which a call's outcomes gather: `bash:pytest`, `bash:npm-test`, `edit:src/app.ts`, `web_search`.
 * Give the same `cwd` as to `createActMemory`, so that a file has one key however its path is spelt.
 */
export function situationOfCall(name: string, args: Record<string, unknown>, cwd?: string): string {
  if (isShellTool(name)) return situationOfCommand(name, mainCommand(commandsOf(args)))
  const tool = /^[a-z_]{1,18}$/.test(name) ? name : quotable(name, 80)
  if (name === 'skill') return `skill:${quotable(textArgument(args.name), 80)}`
  const path = name === 'grep' || name === 'glob' ? '' : pathArgument(args)
  return path ? `${tool}:${tidyPath(path, cwd)}` : tool
}
