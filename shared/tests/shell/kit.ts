import { allCommandsOf } from '../../src/shell/commands.ts'

/** The commands whose output and exit code are the line's own, in order. */
export const commandsOf = shell => allCommandsOf(shell).filter(each => !each.substituted)

/** Every program that a line starts, wrappers too: `sudo npx jest` gives three. */
export const invocationsOf = shell => allCommandsOf(shell).flatMap(command => [...command.wrappers, command])
