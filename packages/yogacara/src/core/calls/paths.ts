import { oneLine } from '@dsh-mind/shared/text/clip'
import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import type { FileEdit } from './types.ts'

const MAX_PATH_CHARS = 200

const TEST_FOLDER = /(?:^|\/)(?:tests?|testing|__tests__|__snapshots__|specs?|e2e|testdata)\//
const TEST_NAME = /^(?:test_|conftest\.|tests?\.)|[._-](?:test|spec)s?\.\w+$|[a-z]Tests?\.\w+$|\.snap$/
const DOC_NAME =
  /\.(?:md|mdx|markdown|rst|txt|adoc|org)$|^(?:readme|licen[sc]e|changelog|changes|authors|notes)$|^\.gitignore$/i
const BUILD_TEXT = /^(?:requirements|constraints|CMakeLists)/
const SCRATCH_NAME =
  /^(?:repro(?:duce|duction)?|debug|scratch|te?mp)(?:[._-]|\d|$)|^Reproduce|\.(?:log|out|bak|backup|orig|tmp|patch|diff|pid)$/
const SCRATCH_FOLDER = /^(?:repro(?:duce|duction)?(?:[_-]\w+)?|scratch|te?mp)\//
const CODE_NAME = /\.(?:py|[cm]?[jt]sx?|java|kt|go|rs|rb|php|c|cc|cpp|h|hpp|cs|swift|scala|sh|vue)$/
const GENERATED = /(?:^|\/)(?:dist|build|out|target|node_modules|tmp)\/|[*$]/
const TEMP_ROOT = /^(?:\/private)?\/(?:var\/)?tmp\//

/** One spelling for a file: forward slashes, relative to the session's folder when it lies there, and masked. */
export function tidyPath(path: string, cwd?: string): string {
  const slashed = path.slice(0, 2000).normalize().replaceAll('\\', '/')
  const root = `${cwd?.replaceAll('\\', '/').replace(/\/$/, '')}/`
  const relative = cwd && slashed.startsWith(root) ? slashed.slice(root.length) : slashed
  const tidy = oneLine(maskSecrets(relative.replace(/^(?:\.\/)+/, '')))
  return tidy.length > MAX_PATH_CHARS ? `…${tidy.slice(1 - MAX_PATH_CHARS).toWellFormed()}` : tidy
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

const isEndOf = (short: string, long: string): boolean => long.at(-short.length - 1) === '/' && long.endsWith(short)

/** Commands name a file from whichever folder they are in, so a common ending is the best that can be known. */
export const isSameFile = (one: string, other: string): boolean =>
  one === other || isEndOf(one, other) || isEndOf(other, one)

export const holdsFile = (files: { id: string }[], path: string): boolean =>
  files.some(({ id }) => isSameFile(id, path))

/** What a tidy path is to the project. A project may itself lie under /tmp, so without `cwd` only its top is scratch. */
export function roleOf(path: string, cwd?: string): FileEdit['role'] {
  const name = baseName(path)
  const inTemp = TEMP_ROOT.test(path) && (cwd !== undefined || !path.replace(TEMP_ROOT, '').includes('/'))
  if (inTemp || SCRATCH_FOLDER.test(path) || (SCRATCH_NAME.test(name) && !/(?:^|\/)(?:src|lib)\//.test(path))) {
    return 'scratch'
  }
  if (DOC_NAME.test(name) && !BUILD_TEXT.test(name)) return 'doc'
  return TEST_NAME.test(name) || TEST_FOLDER.test(path) ? 'test' : 'source'
}

export const isCodeFile = (path: string): boolean => CODE_NAME.test(path)

/** Whether a tidy path names one hand-written code file with this role. */
export const isCodeOf = (role: FileEdit['role'], path: string): boolean =>
  isCodeFile(path) && !GENERATED.test(path) && roleOf(path) === role
