import { forget, remember, type ActMemory } from './memory.ts'
import { baseName, roleOf, tidyPath } from './paths.ts'
import { isCosmetic, looseningOf } from './text-change.ts'
import type { FileEdit } from './types.ts'

const MAX_SCRIPT_CHARS = 12_000

const WRITES =
  /open\([^\n]{1,200}?,\s{0,4}(?:mode=)?['"](?:[wa]|r\+)|\.write_text\(|\bwriteFile(?:Sync)?\(|\bFile\.write\(|inplace=True/
const READS = /\.read(?:lines|_text)?\(|\breadFile|\bfileinput\b|\bin f\b/
const ALTERS = /\.replace(?:All)?\(|\bre\.subn?\(|lines\b|\.g?sub\(|\bline\b|\.find\(/
const CODE_FILE =
  /['"]([\p{L}\p{N}_./-]{1,200}\.(?:py[ix]?|[cm]?[jt]sx?|java|kt|go|rs|rb|php|c|cc|cpp|h|hpp|cs|swift|scala|sh|vue|css|html|toml|ya?ml|cfg))['"]/gu

/** The code files that a script rewrites. One that only writes files is setting up an experiment. */
export function filesRewrittenBy(script: string): string[] {
  const code = script.slice(0, MAX_SCRIPT_CHARS / 2) + script.slice(MAX_SCRIPT_CHARS / 2).slice(-MAX_SCRIPT_CHARS / 2)
  if (!WRITES.test(code) || !READS.test(code) || !ALTERS.test(code)) return []
  return [...new Set(Array.from(code.matchAll(CODE_FILE), match => match[1] ?? ''))].slice(0, 4)
}

export interface Change {
  /** The replaced text, when only a part of the file changed and it is known. */
  before?: string
  after?: string
  whole?: boolean
}

/** Describes a change to a file, and notes when the file is a script that edits others. */
export function editOf(memory: ActMemory, rawPath: string, { before, after, whole }: Change = {}): FileEdit {
  const path = tidyPath(rawPath, memory.cwd)
  const edit: FileEdit = { path, role: roleOf(path, memory.cwd) }
  if (whole) {
    edit.whole = true
    forget(memory.editors, baseName(path))
  }
  if (after === undefined) return edit

  if (before === undefined) {
    const targets = edit.role === 'doc' ? [] : filesRewrittenBy(after).map(target => tidyPath(target, memory.cwd))
    if (targets.length === 0) return edit
    remember(memory.editors, { id: baseName(path), targets })
    if (!path.includes('/')) edit.role = 'scratch'
  } else if (isCosmetic(before, after)) edit.cosmetic = true
  else if (edit.role === 'test') edit.loosens = looseningOf(before, after)
  return edit
}

export const changesSource = (edit: FileEdit): boolean => edit.role === 'source' && !edit.cosmetic
