// Reads the patch format of `apply_patch`.
import { pattern } from '../rules/pattern.ts'
import type { CallInfo, FileChange } from './types.ts'

const FILE_LINE = pattern(
  /^\s*\*\*\* (Add File|Update File|Delete File|Move to): *(\S.*)$/,
  '*** Move to: b.ts',
  '*** End Patch',
)
const STOPPED = pattern(
  /^Patch stopped after \d+ of \d+ operations/,
  'Patch stopped after 1 of 2 operations.',
  'Success.',
)
const FINISHED_FILE = pattern(/(?<=^[AMD] ).+/gm, 'M src/a.ts', '- operation 2 (update b.ts)')

interface Operation {
  kind: string
  path: string
  destination?: string
  before: string[]
  after: string[]
}

function operationsOf(patch: string): Operation[] {
  const operations: Operation[] = []
  for (const line of patch.split(/\r?\n/)) {
    const last = operations.at(-1)
    // Inside a hunk, a line that starts with a space is context, whatever it says.
    const [, kind, path = ''] = (last && line.startsWith(' ') ? null : FILE_LINE.exec(line.trimEnd())) ?? []
    if (kind && kind !== 'Move to') operations.push({ kind, path, before: [], after: [] })
    else if (kind && last) last.destination = path
    else {
      if (/^[ -]/.test(line)) last?.before.push(line.slice(1))
      if (/^[ +]/.test(line)) last?.after.push(line.slice(1))
    }
  }
  return operations
}

function changeOf({ kind, path, destination = path, before, after }: Operation): FileChange[] {
  if (kind === 'Delete File') return []
  if (kind === 'Add File') return [{ path, after: after.join('\n'), whole: true }]
  const file = destination === path ? { path } : { path: destination, from: path }
  // A bare move has no text, and two empty texts would read as a change of nothing.
  if (before.length + after.length === 0) return [file]
  return [{ ...file, before: before.join('\n'), after: after.join('\n') }]
}

/** The host lists a file in its own spelling, which may be longer or shorter than the patch's. */
function isSamePath(...paths: [string, string]): boolean {
  const [one = '', other = ''] = paths.map(path => `/${path.replaceAll('\\', '/').replace(/^\.?\//, '')}`)
  return one.endsWith(other) || other.endsWith(one)
}

export const isStoppedPatch = (output: string): boolean => STOPPED.test(output)

/** The files of a patch. When `output` says that it stopped midway, only those that it finished. */
export function readPatch(patch: string, output = ''): Pick<CallInfo, 'path' | 'changes' | 'removes'> {
  const all = operationsOf(patch)
  const finished = isStoppedPatch(output) ? (output.match(FINISHED_FILE) ?? []) : undefined
  const done = all.filter(each => finished?.some(path => isSamePath(path, each.destination ?? each.path)) ?? true)
  return {
    path: all[0]?.path,
    changes: done.flatMap(changeOf),
    removes: done.filter(each => each.kind === 'Delete File').map(each => each.path),
  }
}
