// The checks that a project shows itself to have, in the files that the agent reads and lists.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { PROJECT_FILES } from '../toolchains/lookup.ts'
import { checksOfText } from './command-kind.ts'
import { baseName, isCodeFile } from './paths.ts'
import type { KnownCheck } from './types.ts'

const READ_CHARS = 6000
const MAX_COMMANDS = 12

const PACKAGE_SCRIPT = pattern(
  /(?<=")(?:test|lint|build|type-?check|check)(?=": "(?![\^~\d]|echo ))/g,
  '"test": "jest"',
  '"test": "echo none"',
)
const MAKE_TARGET = pattern(/(?<=^(?:\d+: )?)(?:test|check|lint|build)(?=:)/gm, '4: test: all', 'latest:')
const GUIDE = pattern(/^(?:agents|claude|readme|contributing)\b/i, 'AGENTS.md', 'plan.md')
const TEST_NAME = pattern(/^test_|[._](?:test|spec)\.|[a-z]Tests?\./, 'sum.test.js', 'latest.js')
const FOREIGN = /node_modules|site-packages|vendor\/|\.venv/

const checksRunBy = (lines: string[]): KnownCheck[] =>
  lines.slice(0, MAX_COMMANDS).flatMap(line =>
    checksOfText(line)
      .slice(0, 1)
      .map(id => ({ id, label: excerpt(line, 70) })),
  )

/** The commands that instructions or a message give in backticks or on a line of their own. */
export function checksNamedIn(text: string): KnownCheck[] {
  const spans =
    text.slice(0, READ_CHARS).match(/(?<=`)[^`\n]{4,70}(?=`)|(?<=^(?:\d+: )?(?:\$ )?)[a-z.][ -~]{3,60}$/gm) ?? []
  return checksRunBy(
    spans.filter(span => /test|check|lint|build|spec|tsc/.test(span) && !/^(?:\S*\/\S*|build)$/.test(span)),
  )
}

/** A toolchain's project file stands for its check, and a test file for itself. */
function checksOfFile(path: string): KnownCheck[] {
  const name = baseName(path)
  const command = PROJECT_FILES.get(name)
  if (FOREIGN.test(path)) return []
  if (command) return checksRunBy([command])
  return TEST_NAME.test(name) && isCodeFile(name) ? [{ id: 'test', label: excerpt(name, 70) }] : []
}

function checksInFile(path: string, text: string): KnownCheck[] {
  const name = FOREIGN.test(path) ? '' : baseName(path)
  const tasks = (runner: string, names: RegExp): KnownCheck[] =>
    checksRunBy(
      text
        .slice(0, READ_CHARS)
        .match(names)
        ?.map(task => `${runner} ${task}`) ?? [],
    )
  if (name === 'package.json') return tasks('npm run', PACKAGE_SCRIPT)
  if (/^(?:make|just)file$/i.test(name)) return tasks(name.slice(0, 4).toLowerCase(), MAKE_TARGET)
  if (/^(?:pyproject\.toml|setup\.cfg)$/.test(name))
    return checksRunBy(text.match(/(?<=\[tool[.:])(?:pytest|mypy|ruff)/g) ?? [])
  return GUIDE.test(name) ? checksNamedIn(text) : []
}

/** What reading these files showed, or, when the output is a search's, the names in it. One for each kind. */
export function checksRevealed(reads: string[], output: string, isSearch: boolean): KnownCheck[] {
  const listed = isSearch
    ? output
        .slice(0, READ_CHARS)
        .replaceAll('\\', '/')
        .split(/[\s:]+/)
        .filter(word => word.includes('.'))
    : []
  const found = [
    ...reads.flatMap(path => checksInFile(path, output)),
    ...[...reads, ...listed.slice(0, 200)].flatMap(checksOfFile),
  ]
  return found.filter(({ id }, index) => found.findIndex(other => other.id === id) === index)
}
