// Reads the words of a command.
import type { ShellLine } from '../events/types.ts'
import { pattern } from '../rules/pattern.ts'
import type { Invocation } from './types.ts'

const TAKES_VALUE = pattern(/^(?:-[CcFw]|--(?:filter|prefix|dir|cwd))$/, ['-C', '--filter'], '--force')

export const operandsOf = ({ args }: Invocation): string[] => args.filter(arg => arg !== '' && !arg.startsWith('-'))

/** The word after `git` or `pnpm`, past `-C folder` and `-c key=value`. */
export const verbOf = ({ args }: Invocation): string =>
  args.find((arg, index) => !arg.startsWith('-') && !TAKES_VALUE.test(args[index - 1] ?? '')) ?? ''

/** A path as typed in `folder`. It is not normalised, and stays relative when both are. */
export const pathFrom = (folder: string | undefined, path: string): string =>
  !folder || /^(?:[/\\~$]|[a-z]:)/i.test(path) ? path : `${folder.replace(/[/\\]$/, '')}/${path}`

/** It holds no variable, and no placeholder of `find` or `xargs`. */
export const isLiteralPath = (word: string): boolean => word.length < 500 && !/[\n$`]|^\{\}$/.test(word)

/** A command line that stands in a file or an output, where no tool says which shell it is for. */
export const quotedLine = (line: string): ShellLine => ({ dialect: 'bash', line })
