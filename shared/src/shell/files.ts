// The files that a command reads, changes and removes, as far as its words tell.
import { pattern } from '../rules/pattern.ts'
import type { Command, ShellChange } from './types.ts'
import { operandsOf, verbOf } from './words.ts'

type Files = Pick<Command, 'reads' | 'changes' | 'removes'>
type Bare = Omit<Command, keyof Files>

const READERS = new Set('cat head tail less more nl bat sed get-content'.split(' '))
const IN_PLACE = pattern(/^(?:-[a-zA-Z]{0,4}i|--in-place)/, ['-i', '-pi.bak'], '-n')
const SUBSTITUTION = pattern(
  /^[\d,$]{0,12}s([/|#@])(.{0,500}?)(?<!\\)\1(.{0,500}?)(?<!\\)\1[gI]{0,2}$/s,
  '3s/a/b/g',
  '3,5p',
)
const INSERTION = pattern(/^(?:\d{1,9}|\$|\/.{1,200}?\/) ?[ai](.{0,2000})$/s, '3a x = 1', '3d')
const PATCHED_FILE = pattern(
  /^(?:\+\+\+ (?:b\/)?|\*\*\* (?:Update|Add) File: )(?!\/dev\/null)(\S{1,300})/gm,
  '+++ b/a.py',
  '+++ /dev/null',
)

const isLiteralPath = (word: string): boolean => word.length < 500 && !/[\n$`]|^\{\}$/.test(word)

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

function inPlaceEdits(command: Bare): ShellChange[] {
  const { args } = command
  const scripts = args.filter((_, index) => /^-[a-z]{0,3}[ef]$/.test(args[index - 1] ?? ''))
  const operands = operandsOf(command).filter(word => !scripts.includes(word))
  if (scripts.length === 0) scripts.push(operands.shift() ?? '')
  return editsOf(operands.filter(isLiteralPath), scripts.length === 1 ? sedChange(scripts[0] ?? '') : {})
}

function changesBy(command: Bare): ShellChange[] {
  const { program, args, input = '' } = command
  if (/^(?:g?sed|perl)$/.test(program) && args.some(arg => IN_PLACE.test(arg))) return inPlaceEdits(command)
  if (program === 'patch' || program === 'apply_patch' || (program === 'git' && verbOf(command) === 'apply')) {
    if (args.some(arg => /^--(?:check|stat|dry-run)$/.test(arg))) return []
    return editsOf(Array.from(input.matchAll(PATCHED_FILE), match => match[1] ?? ''))
  }
  if (program === 'cp' || program === 'mv') return args.slice(-1).map(path => ({ path, by: 'copy' }))
  if (program === 'set-content' || program === 'add-content') return editsOf(operandsOf(command).slice(0, 1))
  return program === 'find' && args.includes('sed') && args.some(arg => /^-i(?:\.|$)/.test(arg)) ? editsOf([]) : []
}

function outputsOf(command: Bare, piped?: string): ShellChange[] {
  const { program, args } = command
  const teed = program === 'tee' ? operandsOf(command).map(path => ({ path, appends: args.includes('-a') })) : []
  const after = command.input ?? piped ?? (/^(?:echo|printf)$/.test(program) ? args.join(' ') : undefined)
  return [...command.outputs, ...teed].map(({ path, appends }) => ({ path, by: 'output', after, whole: !appends }))
}

function readBy(command: Bare): string[] {
  const { program, input, args } = command
  if (!READERS.has(program) || input !== undefined || args.includes('-i')) return []
  return operandsOf(command).filter((word, index) => (index > 0 || program !== 'sed') && !/^\+?\d+$/.test(word))
}

function removedBy(command: Bare): string[] {
  const { program, args } = command
  if (program === 'rm') return operandsOf(command)
  return program === 'git' && args[0] === 'rm' && !args.includes('--cached') ? operandsOf(command).slice(1) : []
}

/** `piped` is the heredoc of the command before it in a pipeline. */
export function filesOf(command: Bare, piped?: string): Files {
  const changes = [...changesBy(command), ...outputsOf(command, piped)].filter(({ path }) => isLiteralPath(path ?? ''))
  return { reads: readBy(command), changes, removes: removedBy(command) }
}
