// One spelling for each file, and what the file is to the project.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { pathFrom } from '@dsh-mind/shared/shell/words'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import QuickLRU from 'quick-lru'
import { EXTENSIONS } from '../toolchains/lookup.ts'
import type { FileEdit } from './types.ts'

const MAX_PATH_CHARS = 200

/** The session's working folder, and the top of its checkout. */
export interface Place {
  cwd?: string
  root?: string
}

const TEST_FILE = pattern(
  /(?:^|\/)(?:(?:tests?|testing|__tests__|__snapshots__|specs?|e2e|testdata)\/|(?:test_|conftest\.|tests?\.)[^/]*$)|(?:[._-](?:test|spec)s?|[a-z.]Tests?)\.\w+$|\.snap$/,
  ['tests/a.py', 'a_test.go', 'CartTest.java'],
  'contest/latest.py',
)
const DOC_NAME = pattern(
  /^(?!(?:requirements|constraints|cmakelists).*\.txt$).*\.(?:mdx?|markdown|rst|txt|adoc|org)$|^(?:readme|licen[sc]e|changelog|changes|authors|notes|\.gitignore)$/i,
  'LICENSE',
  'requirements.txt',
)
const LEFTOVER = pattern(
  /^(?:repro(?:duce|duction)?(?:[_-]\w+)?|scratch|te?mp)\/|^(?!(?:.*\/)?(?:src|lib)\/).*\b[Rr]eproduce[^/]*$|\.(?:log|out|bak|backup|orig|tmp|patch|diff|pid)$/,
  ['tmp/a.py', 'app/reproduce_bug.py', 'a.py.bak'],
  'src/reproduce.py',
)
const PROBE_NAME = pattern(/^(?:repro|debug|scratch|te?mp)(?:[._-]|\d|$)/, 'debug_sum.py', 'template.py')
const DATA_NAME = pattern(
  /^(?!package\.json|composer\.json|deno\.json|.*(?:config|rc)\b.*\.json).*\.(?:jsonl?|[ct]sv|parquet|xlsx?|po|lock|svg|png|jpe?g|gif|webp|ico|pdf|pen|fig|sketch|drawio|excalidraw)$|^\.\w+ignore$|-lock\.yaml$/i,
  ['prices.csv', 'home.pen', '.dockerignore'],
  ['package.json', 'tsconfig.base.json'],
)
const ONE_OFF = pattern(
  /(?:^|\/)(?:scripts?|tools|bin|examples?)\/|\.(?:sh|ps1|bat|cmd)$|^(?:fix|migrate|convert|rename|clean_?up|gen(?:erate)?|update|check|verify|analy[sz]e|extract|backfill|seed|demo|one.?off)[._-][^/]*$/,
  ['scripts/a.py', 'fix_names.py'],
  ['src/convert.py', 'cart.py'],
)
const GENERATED = pattern(/(?:^|\/)(?:dist|build|out|target|node_modules|tmp)\/|[*$]/, 'dist/a.js', 'src/a.js')
const TEMP_ROOT = pattern(
  /^(?:(?:\/private)?\/(?:var\/)?tmp|[a-z]:.*\/(?:Local|Windows)\/Temp|\$(?:env:)?te?mp(?:dir)?)\//i,
  ['/tmp/a', 'C:/Windows/Temp/a'],
  '/app/tmp/a',
)
const HOST_WORKTREE = /^\.agents\/worktrees\/[^/]+\//
const DRIVE = /^[a-z]:/i

/** Git Bash and WSL spell `D:/app` as `/d/app` and `/mnt/d/app`. */
function normalised(path: string, onWindows: boolean): string {
  const slashed = path.normalize().replaceAll('\\', '/')
  const parts: string[] = []
  for (const part of (onWindows ? slashed.replace(/^(?:\/mnt)?\/([a-z])\//i, '$1:/') : slashed).split('/')) {
    if (part === '..' && parts.at(-1) && parts.at(-1) !== '..') parts.pop()
    else if (part !== '.' && (part || parts.length === 0)) parts.push(part)
  }
  return parts.join('/').replace(DRIVE, drive => drive.toUpperCase())
}

const tidied = new QuickLRU<string, string>({ maxSize: 256 })

/** Masked, with forward slashes, and relative to the checkout when it lies there. The checkout itself is ''. */
export function tidyPath(path: string, { cwd, root = cwd }: Place = {}): string {
  const key = [cwd, root, path.slice(0, 2000)].join('\0')
  const tidy = tidied.get(key) ?? tidiedAfresh(path, cwd, root)
  tidied.set(key, tidy)
  return tidy
}

function tidiedAfresh(path: string, cwd?: string, root?: string): string {
  const onWindows = DRIVE.test(root ?? '')
  const whole = normalised(pathFrom(cwd, path.slice(0, 2000)), onWindows)
  const top = `${normalised(root ?? '', onWindows)}/`
  const start = `${whole}/`.slice(0, top.length)
  const isInside = root !== undefined && (onWindows ? start.toLowerCase() === top.toLowerCase() : start === top)
  return excerpt(isInside ? whole.slice(top.length).replace(HOST_WORKTREE, '') : whole, MAX_PATH_CHARS, { keep: 'end' })
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

const isEndOf = (short: string, long: string): boolean => long.at(-short.length - 1) === '/' && long.endsWith(short)

/** A shell may be in a folder that we do not know, so a common ending counts. */
export const isSameFile = (one: string, other: string): boolean =>
  one === other || isEndOf(one, other) || isEndOf(other, one)

export const holdsFile = (files: { id: string }[], path: string): boolean =>
  files.some(({ id }) => isSameFile(id, path))

/** In a top folder, where agents leave their own scripts. */
export const isLoose = (path: string): boolean => /^(?:\/[^/]+\/)?[^/]+$/.test(path)

/** A project may itself lie under /tmp, so when its folder is unknown only the top of /tmp is scratch. */
export function roleOf(path: string, { cwd }: Place = {}): FileEdit['role'] {
  const name = baseName(path)
  const inTemp = TEMP_ROOT.test(path) && (cwd !== undefined || !path.replace(TEMP_ROOT, '').includes('/'))
  if (inTemp || LEFTOVER.test(path) || (isLoose(path) && PROBE_NAME.test(name))) return 'scratch'
  if (DOC_NAME.test(name)) return 'doc'
  return TEST_FILE.test(path) ? 'test' : DATA_NAME.test(name) ? 'data' : 'source'
}

/** By its name or folder, a script that is run by hand, and that no check would cover. */
export const isOneOff = (path: string): boolean => ONE_OFF.test(path)

export const isTemporary = (path: string): boolean => TEMP_ROOT.test(`${path}/`)

/** Settings that happen to be written in a programming language. */
export const isConfig = (path: string): boolean =>
  /(?:\.config|\.conf|rc)\.[cm]?[jt]s$|\.gradle\.kts$/.test(path) && !/(?:^|\/)src\//.test(path)

/** Styles and markup are checked by eye. */
export const isPresentation = (path: string): boolean => /\.(?:s?css|less|html)$/i.test(path)

/** Read by CI or by people, and by no check that runs here. */
export const isDeployment = (path: string): boolean =>
  /(?:^|\/)\.(?:github|gitlab-ci|circleci|vscode)\b|\.(?:example|sample)$/.test(path)

export const isOutside = (path: string): boolean => /^(?:[/~]|\.\.\/|[A-Z]:)/.test(path)

/** The top folder of an outside path that the checkout's own path does not share. */
export function otherFolder(path: string, { cwd, root = cwd }: Place): string {
  const own = normalised(root ?? '', false).split('/')
  const parts = path.split('/')
  return `${parts.slice(0, parts.findIndex((part, index) => part !== own[index]) + 1).join('/')}/`
}

export const toolchainOf = (path: string): string | undefined =>
  EXTENSIONS.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '')

export const isCodeFile = (path: string): boolean => toolchainOf(path) !== undefined

/** Whether a tidy path names one hand-written code file with this role. */
export const isCodeOf = (role: FileEdit['role'], path: string): boolean =>
  isCodeFile(path) && !GENERATED.test(path) && roleOf(path) === role
