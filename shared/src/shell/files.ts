// The files that a command reads, changes and removes, as far as its words tell.
import { readPatch } from '../events/patch.ts'
import { pattern } from '../rules/pattern.ts'
import { cmdletFilesOf, copiesOf, writeOf } from './cmdlet-files.ts'
import { isBuiltin } from './cmdlets.ts'
import type { BareCommand, Files, ShellChange } from './types.ts'
import { isLiteralPath, operandsOf, verbOf } from './words.ts'

const READERS = new Set('cat head tail less more nl bat sed'.split(' '))
const IN_PLACE = pattern(/^(?:-[a-zA-Z]{0,4}i|--in-place)/, ['-i', '-pi.bak'], '-n')
const SUBSTITUTION = pattern(
  /^[\d,$]{0,12}s([/|#@])(.{0,500}?)(?<!\\)\1(.{0,500}?)(?<!\\)\1[gI]{0,2}$/s,
  '3s/a/b/g',
  '3,5p',
)
const INSERTION = pattern(/^(?:\d{1,9}|\$|\/.{1,200}?\/) ?[ai](.{0,2000})$/s, '3a x = 1', '3d')
const PATCHED_FILE = pattern(/^\+\+\+ (?:b\/)?(?!\/dev\/null)(\S{1,300})/gm, '+++ b/a.py', '+++ /dev/null')

const nameOf = (command: BareCommand): string =>
  command.program === 'git' ? `git ${verbOf(command)}` : command.program

function filesNamedBy(command: BareCommand): string[] {
  const operands = operandsOf(command)
  return command.program === 'git' ? operands.slice(operands.indexOf(verbOf(command)) + 1) : operands
}

function sedChange(script: string): Pick<ShellChange, 'before' | 'after'> {
  const [, , before, after] = SUBSTITUTION.exec(script) ?? []
  const literal = (text = ''): string => text.replaceAll('\\n', '\n').replaceAll('\\', '')
  if (before) return { before: literal(before), after: literal(after) }
  const added = INSERTION.exec(script)?.[1]
  if (added !== undefined) return { before: '', after: literal(added) }
  const deleted = /^\/(.{1,200})\/d$/.exec(script)?.[1]
  return deleted ? { before: literal(deleted), after: '' } : {}
}

const editsOf = (paths: string[], text = {}): ShellChange[] =>
  (paths.length > 0 ? paths : [undefined]).map(path => ({ path, by: 'edit', ...text }))

function inPlaceEdits(command: BareCommand): ShellChange[] {
  const { args } = command
  const scripts = args.filter((_, index) => /^-[a-z]{0,3}[ef]$/.test(args[index - 1] ?? ''))
  const operands = operandsOf(command).filter(word => !scripts.includes(word))
  if (scripts.length === 0) scripts.push(operands.shift() ?? '')
  return editsOf(operands.filter(isLiteralPath), scripts.length === 1 ? sedChange(scripts[0] ?? '') : {})
}

function changesBy(command: BareCommand): ShellChange[] {
  const { program, args, input = '' } = command
  if (/^(?:g?sed|perl)$/.test(program) && args.some(arg => IN_PLACE.test(arg))) return inPlaceEdits(command)
  if (program === 'patch' || nameOf(command) === 'git apply') {
    if (args.some(arg => /^--(?:check|stat|dry-run|cached)$/.test(arg))) return []
    return editsOf(Array.from(input.matchAll(PATCHED_FILE), match => match[1] ?? ''))
  }
  const target = args.at(-1)
  if (target && /^(?:cp|mv|git mv)$/.test(nameOf(command)))
    return copiesOf(filesNamedBy(command).slice(0, -1), target, program !== 'cp')
  return program === 'find' && args.includes('sed') && args.some(arg => /^-i(?:\.|$)/.test(arg)) ? editsOf([]) : []
}

function outputsOf(command: BareCommand, piped?: string): ShellChange[] {
  const { program, args } = command
  const teed = program === 'tee' ? operandsOf(command).map(path => ({ path, appends: args.includes('-a') })) : []
  const input = command.input ?? piped ?? (/^(?:echo|printf|write-output)$/.test(program) ? args.join(' ') : undefined)
  const replaced = isBuiltin(command) ? command.replaced : undefined
  return [...command.outputs, ...teed].map(({ path, appends }) => writeOf({ input, replaced }, path, appends, 'output'))
}

function readBy(command: BareCommand): string[] {
  const { program, input, args } = command
  if (!READERS.has(program) || input !== undefined || args.includes('-i')) return []
  return operandsOf(command).filter((word, index) => (index > 0 || program !== 'sed') && !/^\+?\d+$/.test(word))
}

const removedBy = (command: BareCommand): string[] =>
  /^(?:rm|unlink|git rm)$/.test(nameOf(command)) && !command.args.includes('--cached') ? filesNamedBy(command) : []

function ownFilesOf(command: BareCommand, upstream?: BareCommand): Partial<Files> {
  if (isBuiltin(command)) return cmdletFilesOf(command, upstream)
  if (command.program !== 'apply_patch')
    return { reads: readBy(command), changes: changesBy(command), removes: removedBy(command) }
  const { changes, removes, path } = readPatch(command.input ?? upstream?.input ?? command.args[0] ?? '')
  return { changes: path ? changes.map(change => ({ ...change, by: 'edit' })) : editsOf([]), removes }
}

/** `upstream` is the command before it in a pipeline. */
export function filesOf(command: BareCommand, upstream?: BareCommand): Files {
  const { reads = [], changes = [], removes = [] } = ownFilesOf(command, upstream)
  const written = [...changes, ...outputsOf(command, upstream?.input)]
  return { reads, changes: written.filter(({ path }) => isLiteralPath(path ?? '')), removes }
}
