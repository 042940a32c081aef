import { type Command as CommandNode, forEachChild, parse, type Redirection, type SyntaxNode } from 'unbash'
import { programName, unwrap } from './wrappers.ts'

/** A longer command line is read by its two ends, between which there is nearly always a heredoc. */
const MAX_COMMAND_CHARS = 12_000
const MAX_COMMANDS = 40
const MAX_NESTING = 3
/** Parsing time grows with the square of this depth, which no real command reaches. */
const DEEP_SUBSTITUTION = /(?:[$<>]\([^()]{0,200}){12}/

/** One program that a command line runs, with its wrappers taken off. */
export interface Command {
  /** The bare name, such as `pytest`. */
  program: string
  /** The name as typed, such as `./scripts/check.sh`. */
  path: string
  args: string[]
  /** Files that its output is redirected to. */
  outputs: { path: string; appends: boolean }[]
  /** Its heredoc or here-string. */
  input?: string
  /** It reads another command's output. */
  filters: boolean
  /** Started with `&`. */
  detached: boolean
  /** Its failure would not be the command line's: a pipe, `;` or `||` follows. */
  exitHidden: boolean
}

type Place = Pick<Command, 'filters' | 'detached' | 'exitHidden' | 'outputs'> & { nesting: number }

function outputsOf(redirects: readonly Redirection[]): Command['outputs'] {
  return redirects.flatMap(redirect => {
    if (redirect.type !== 'Redirect' || !/^&?>[>|]?$/.test(redirect.operator)) return []
    const path = redirect.target?.value ?? ''
    return !path || /^(?:\/dev\/|\$null$)/.test(path) ? [] : [{ path, appends: redirect.operator.endsWith('>>') }]
  })
}

function inputOf(redirects: readonly Redirection[]): string | undefined {
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') return redirect.body.text
    if (redirect.type === 'HereString') return redirect.target?.value
  }
  return undefined
}

function addCommand(node: CommandNode, place: Place, commands: Command[]): void {
  const words = [node.name?.value ?? '', ...node.args.map(arg => (arg.type === 'Word' ? arg.value : arg.text))]
  const input = inputOf(node.redirects)
  const outputs = [...outputsOf(node.redirects), ...place.outputs]
  const inner = unwrap(words, input)
  if (typeof inner === 'string') {
    if (place.nesting < MAX_NESTING) visit(parse(inner), { ...place, outputs, nesting: place.nesting + 1 }, commands)
    return
  }
  const [path = '', ...args] = inner
  if (!path && outputs.length === 0) return
  const { filters, detached, exitHidden } = place
  commands.push({ program: programName(path), path, args, outputs, input, filters, detached, exitHidden })
}

function visit(node: SyntaxNode, place: Place, commands: Command[]): void {
  if (commands.length >= MAX_COMMANDS) return
  switch (node.type) {
    case 'Command':
      return addCommand(node, place, commands)
    case 'Statement':
      return visit(node.command, node.background ? { ...place, detached: true, exitHidden: true } : place, commands)
    case 'Redirected':
      return visit(node.command, { ...place, outputs: outputsOf(node.redirects) }, commands)
    case 'AndOr':
      return node.commands.forEach((child, index) => {
        visit(child, { ...place, exitHidden: place.exitHidden || node.operators.includes('||', index) }, commands)
      })
    case 'Pipeline':
    case 'Script':
    case 'CompoundList':
      return node.commands.forEach((child, index) => {
        const exitHidden = place.exitHidden || index < node.commands.length - 1
        const filters = place.filters || (node.type === 'Pipeline' && index > 0)
        visit(child, { ...place, exitHidden, filters }, commands)
      })
    case 'Function':
    case 'Word':
      return
    default:
      forEachChild(node, child => visit(child, place, commands))
  }
}

/** The programs that a command line runs, in order. Text that is no valid shell gives what could be made out. */
export function parseCommands(line: string): Command[] {
  const half = MAX_COMMAND_CHARS / 2
  const bounded =
    line.length > MAX_COMMAND_CHARS ? line.slice(0, half) + line.slice(line.indexOf('\n', line.length - half)) : line
  const commands: Command[] = []
  visit(
    parse(bounded.slice(0, DEEP_SUBSTITUTION.exec(bounded)?.index)),
    { filters: false, detached: false, exitHidden: false, outputs: [], nesting: 0 },
    commands,
  )
  return commands
}

export const operandsOf = ({ args }: Command): string[] => args.filter(arg => arg !== '' && !arg.startsWith('-'))
