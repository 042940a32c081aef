import { inlineCodeOf, scriptOf } from './checks.ts'
import { type KindedCommand, verbOf } from './command-kind.ts'
import { type Change, editOf, filesRewrittenBy } from './edits.ts'
import type { ActMemory } from './memory.ts'
import { baseName, isCodeFile } from './paths.ts'
import { type Command, operandsOf } from './shell.ts'
import type { FileEdit } from './types.ts'

const MAX_FILES = 8

/** Stands for the files of a patch that is not in the command. */
const UNNAMED = 'patched files'

const IN_PLACE = /^(?:-[a-zA-Z]{0,4}i|--in-place)/
const SUBSTITUTION = /^[\d,$]{0,12}s([/|#@])(.{0,500}?)(?<!\\)\1(.{0,500}?)(?<!\\)\1[gI]{0,2}$/s
const INSERTION = /^(?:\d{1,9}|\$|\/.{1,200}?\/) ?[ai](.{0,2000})$/s
const PATCHED_FILE = /^(?:\+\+\+ (?:b\/)?|\*\*\* (?:Update|Add) File: )(?!\/dev\/null)(\S{1,300})/gm

const isLiteralPath = (word: string): boolean => word.length < 500 && !/[\n$`]|^\{\}$/.test(word)

const editsInPlace = ({ program, args }: Command): boolean =>
  /^(?:g?sed|perl)$/.test(program) && args.some(arg => IN_PLACE.test(arg))

function sedChange(script: string): Change {
  const [, , before, after] = SUBSTITUTION.exec(script) ?? []
  const literal = (text = ''): string => text.replaceAll('\\n', '\n').replaceAll('\\', '')
  if (before) return { before: literal(before), after: literal(after) }
  const added = INSERTION.exec(script)?.[1]
  if (added !== undefined) return { before: '', after: literal(added) }
  const deleted = /^\/(.{1,200})\/d$/.exec(script)?.[1]
  return deleted ? { before: literal(deleted), after: '' } : {}
}

function inPlaceEdits(memory: ActMemory, command: Command): FileEdit[] {
  const { args } = command
  const scripts = args.filter((_, index) => /^-[a-z]{0,3}[ef]$/.test(args[index - 1] ?? ''))
  const operands = operandsOf(command).filter(word => !scripts.includes(word))
  if (scripts.length === 0) scripts.push(operands.shift() ?? '')
  const change = scripts.length === 1 ? sedChange(scripts[0] ?? '') : {}
  const files = operands.filter(isLiteralPath).slice(0, MAX_FILES)
  return (files.length > 0 ? files : [UNNAMED]).map(file => editOf(memory, file, change))
}

/** The files that a program changes by itself, apart from its redirected output. */
function filesChangedBy(memory: ActMemory, command: Command): string[] {
  const { program, args, input = '' } = command
  if (program === 'patch' || program === 'apply_patch' || (program === 'git' && verbOf(command) === 'apply')) {
    if (args.some(arg => /^--(?:check|stat|dry-run)$/.test(arg))) return []
    const files = Array.from(input.matchAll(PATCHED_FILE), match => match[1] ?? '')
    return files.length > 0 ? files : [UNNAMED]
  }
  if (program === 'cp' || program === 'mv') return args.slice(-1).filter(isCodeFile)
  if (program === 'set-content' || program === 'add-content') return operandsOf(command).slice(0, 1)
  if (program === 'find' && args.includes('sed') && args.some(arg => /^-i(?:\.|$)/.test(arg))) return [UNNAMED]
  const code = inlineCodeOf(command)
  if (code !== undefined) return filesRewrittenBy(code)
  const script = scriptOf(command)
  return script ? (memory.editors.find(({ id }) => id === baseName(script))?.targets ?? []) : []
}

/** The files that one command changes. The output of a real program is its result, not an edit. */
export function editsOfCommand(memory: ActMemory, command: KindedCommand, piped?: string): FileEdit[] {
  if (editsInPlace(command)) return inPlaceEdits(memory, command)
  const { program, args, kind } = command
  const edits = filesChangedBy(memory, command)
    .filter(isLiteralPath)
    .slice(0, MAX_FILES)
    .map(file => editOf(memory, file))

  const teed = program === 'tee' ? operandsOf(command).map(path => ({ path, appends: args.includes('-a') })) : []
  const after = command.input ?? piped ?? (/^(?:echo|printf)$/.test(program) ? args.join(' ') : undefined)
  const isAuthored = after !== undefined && (kind === 'read' || kind === 'filler')
  for (const { path, appends } of [...command.outputs, ...teed].slice(0, MAX_FILES)) {
    if (!isLiteralPath(path) || !(isAuthored || isCodeFile(path))) continue
    edits.push(editOf(memory, path, { after, whole: !appends }))
  }
  return edits
}
