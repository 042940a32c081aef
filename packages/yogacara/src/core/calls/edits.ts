// What a change to a file amounts to, and which files a command changes.
import type { FileChange } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { pathFrom } from '@dsh-mind/shared/shell/words'
import { clipMiddle } from '@dsh-mind/shared/text/clip'
import { inlineCodeOf, scriptOf } from './checks.ts'
import type { KindedCommand } from './command-kind.ts'
import { type ActMemory, forget, remember } from './memory.ts'
import { baseName, isCodeFile, isLoose, isOutside, roleOf, tidyPath } from './paths.ts'
import { changedLines, isCosmetic, isVersionBump, looseningOf, textsAdded } from './text-change.ts'
import type { FileEdit } from './types.ts'

const MAX_SCRIPT_CHARS = 12_000
const MAX_FILES = 8

/** Stands for the files of a patch that is not in the command. */
export const UNNAMED_FILES = 'patched files'

const WRITES = pattern(
  /open\([^\n]{1,200}?,\s{0,4}(?:mode=)?['"](?:[wa]|r\+)|\.write_text\(|\bwriteFile(?:Sync)?\(|\bFile\.write\(|inplace=True/,
  'open(p, "w")',
  'open(p)',
)
const READS = pattern(/\.read(?:lines|_text)?\(|\breadFile|\bfileinput\b|\bin f\b/, 'f.read()', 'f.write(x)')
const ALTERS = pattern(/\.(?:replace(?:All)?|g?subn?|find)\(|lines\b|\bline\b/, 'text.replace(a, b)', 'f.write(x)')
const QUOTED_FILE = /(?<=['"])[\p{L}\p{N}_./\\:-]{1,200}\.\w{1,6}(?=['"])/gu

/** The code and config files that a script rewrites. One that only writes files is setting up an experiment. */
function filesRewrittenBy(script: string): string[] {
  const code = clipMiddle(script, MAX_SCRIPT_CHARS)
  if (!WRITES.test(code) || !READS.test(code) || !ALTERS.test(code)) return []
  return [...new Set(code.match(QUOTED_FILE))]
    .filter(path => isCodeFile(path) || /\.(?:toml|ya?ml|cfg)$/.test(path))
    .slice(0, 4)
}

/** Also notes when the file is a script that edits others. */
export function editOf(memory: ActMemory, { path: typed, before, after, whole }: FileChange): FileEdit {
  const path = tidyPath(typed, memory)
  const role = roleOf(path, memory)
  const { cwd, elsewhere } = memory
  const isAway = cwd && role !== 'scratch' && isOutside(path) && !(elsewhere && path.startsWith(elsewhere))
  const lines = after === undefined ? undefined : changedLines(before ?? '', after)
  const edit: FileEdit = { path, role: isAway ? 'outside' : role, whole, lines }
  if (whole) forget(memory.editors, baseName(path))
  if (after === undefined) return edit
  if (before !== undefined) {
    if (isCosmetic(before, after) || (role !== 'test' && isVersionBump(before, after)))
      return { ...edit, cosmetic: true }
    const loosens = edit.role === 'test' ? looseningOf(before, after) : undefined
    return { ...edit, loosens, newTexts: textsAdded(before, after) }
  }
  const targets = edit.role === 'doc' ? [] : filesRewrittenBy(after).map(target => tidyPath(target))
  if (targets.length === 0) return edit
  remember(memory.editors, { id: baseName(path), targets })
  return isLoose(path) ? { ...edit, role: 'scratch' } : edit
}

function filesRewrittenWith(memory: ActMemory, command: KindedCommand): string[] {
  const code = inlineCodeOf(command)
  if (code !== undefined) return filesRewrittenBy(code)
  const script = scriptOf(command)
  return memory.editors.find(({ id }) => script && id === baseName(tidyPath(script)))?.targets ?? []
}

/** The output of a real program is its result, and counts as an edit only when it goes to a code file. */
export function editsOfCommand(memory: ActMemory, command: KindedCommand): FileEdit[] {
  const { changes, kind, folder } = command
  const made = changes.filter(
    ({ by, path = '', after }) =>
      by === 'edit' || isCodeFile(path) || (after !== undefined && (kind === 'read' || kind === 'filler')),
  )
  const rewritten = made.some(({ by }) => by === 'edit')
    ? []
    : filesRewrittenWith(memory, command).map(path => ({ path }))
  return [...rewritten, ...made]
    .slice(0, MAX_FILES)
    .map(change => editOf(memory, { ...change, path: pathFrom(folder, change.path ?? UNNAMED_FILES) }))
}
