// The key under which a call's outcomes gather: `bash:pytest`, `bash:npm-test`, `edit:src/app.ts`, `web_search`.
import type { CallInfo } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { verbOf } from '@dsh-mind/shared/shell/words'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { INTERPRETERS, TASK_RUNNERS } from '../toolchains/lookup.ts'
import { scriptOf, tasksOf } from './checks.ts'
import { type KindedCommand, kindedCommands, mainCommand } from './command-kind.ts'
import { baseName, type Place, tidyPath } from './paths.ts'

/** A program's name is in lower case, which would hide a pasted secret from masking, so a long one is left out. */
const PROGRAM_NAME = pattern(
  /^(?:[\p{L}\p{N}_.+[-]{1,18}|[a-z]{1,12}(?:-[a-z]{1,16}){1,3}|[\p{L}\p{N}_.-]{1,60}\.(?:sh|py|ps1))$/u,
  'deploy.sh',
  'a1b2c3d4e5f6g7h8i9j0',
)
/** Only a short plain word joins a key, so that no value, URL or secret can. */
const PLAIN_WORD = pattern(/^[a-z][a-z:_-]{0,16}\d?[a-z]{0,2}$/, 'test:e2e', 'a1b2')
const HAS_VERBS = /^(?:git|gh|docker|podman|kubectl|helm|pip|uv|poetry|conda|apt|apt-get|brew|systemctl|gradlew|mvnw)$/

function subjectOf(command: KindedCommand): string {
  const { program, args } = command
  if (TASK_RUNNERS.has(program) || HAS_VERBS.test(program)) {
    const task = TASK_RUNNERS.has(program) ? tasksOf(command)[0] : ''
    const word = [task ?? '', verbOf(command)].find(each => PLAIN_WORD.test(each))
    return word ? `${program}-${word}` : program
  }
  if (!INTERPRETERS.has(program)) return program.replace(/^io\.\w+::/, '')
  if (args.includes('--test') && command.check) return `${program}-test`
  const script = scriptOf(command)
  return script ? `${program}-${baseName(tidyPath(script))}` : program
}

export const situationOfCommand = (tool: string, main: KindedCommand | undefined): string =>
  main && PROGRAM_NAME.test(main.program.replace(/^io\.\w+::/, '')) ? `${tool}:${subjectOf(main)}` : tool

/** The same key as the call's act will have, before it has run. */
export function situationOfCall(name: string, call: CallInfo, place?: Place): string {
  if (call.shell) return situationOfCommand(name, mainCommand(kindedCommands(call.shell)))
  // A broken call may have raw markup for a name, and quoting that would show the model more of it.
  if (/[\s<>]/.test(name)) return 'malformed-call'
  const tool = /^[a-z_]{1,18}$/.test(name) ? name : excerpt(name, 80)
  if (call.kind === 'skill') return `${tool}:${excerpt(call.subject ?? '', 80)}`
  return call.path ? `${tool}:${tidyPath(call.path, place)}` : tool
}
