import { pattern } from '../rules/pattern.ts'
import { type Command as CommandNode, forEachChild, parse, type Redirection, type SyntaxNode } from 'unbash'
import type { ParsedCommand, Place } from './types.ts'

/** Parsing time grows with the square of this depth, which no real command reaches. */
const DEEP_SUBSTITUTION = pattern(/(?:[$<>]\({1,2}[^()]{0,200}){12}/, '$('.repeat(12), '$(a $(b))')

function outputsOf(redirects: readonly Redirection[]): Place['outputs'] {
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

function commandOf(node: CommandNode, place: Place): ParsedCommand {
  const assigned = node.prefix.filter(each => each.type === 'Assignment')
  return {
    ...place,
    words: [node.name?.value ?? '', ...node.args.map(arg => (arg.type === 'Word' ? arg.value : arg.text))],
    input: inputOf(node.redirects),
    outputs: [...outputsOf(node.redirects), ...place.outputs],
    env: Object.fromEntries(assigned.map(({ name, value }) => [name, value.type === 'Word' ? value.value : ''])),
  }
}

/** What `find -exec` runs. */
function executedBy(command: ParsedCommand): ParsedCommand[] {
  const start = command.words[0] === 'find' ? command.words.findIndex(word => /^-exec(?:dir)?$/.test(word)) : -1
  if (start < 0) return []
  const words = command.words.slice(start + 1)
  const end = words.findIndex(word => word === ';' || word === '+')
  return [{ ...command, words: end < 0 ? words : words.slice(0, end), outputs: [], substituted: true }]
}

function visit(node: SyntaxNode, place: Place & Pick<ParsedCommand, 'subshell'>, found: ParsedCommand[]): void {
  switch (node.type) {
    case 'Command': {
      forEachChild(node, child => visit(child, place, found))
      const command = commandOf(node, place)
      return void found.push(...executedBy(command), command)
    }
    case 'Statement':
      return visit(node.command, node.background ? { ...place, detached: true, exitHidden: true } : place, found)
    case 'Redirected':
      return visit(node.command, { ...place, outputs: outputsOf(node.redirects) }, found)
    case 'AndOr':
      return node.commands.forEach((child, index) => {
        visit(child, { ...place, exitHidden: place.exitHidden || node.operators.includes('||', index) }, found)
      })
    case 'Pipeline':
    case 'Script':
    case 'CompoundList':
      return node.commands.forEach((child, index) => {
        const exitHidden = place.exitHidden || index < node.commands.length - 1
        const filters = place.filters || (node.type === 'Pipeline' && index > 0)
        visit(child, { ...place, exitHidden, filters }, found)
      })
    case 'For':
    case 'ArithmeticFor':
    case 'While':
      return forEachChild(node, child => visit(child, { ...place, loops: true }, found))
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return node.script && visit(node.script, { ...place, filters: false, outputs: [], substituted: true }, found)
    case 'Subshell':
      return forEachChild(node, child => visit(child, { ...place, subshell: node.pos }, found))
    case 'Word':
      // A word's parts are worked out on demand, and few words hold a command.
      return /\(|`/.test(node.text) ? forEachChild(node, child => visit(child, place, found)) : undefined
    case 'Function':
      return
    default:
      forEachChild(node, child => visit(child, place, found))
  }
}

/** Fills in the plain variables that the line itself has set. A word with a space is more likely a script or a message. */
export function withVariables(words: string[], env: Record<string, string>): string[] {
  return words.map(word =>
    word.includes('$') && !/\s/.test(word)
      ? word.replace(/\$(\w+)|\$\{(\w+)\}/g, (whole, bare?: string, braced?: string) => {
          const value: unknown = env[bare ?? braced ?? '']
          return typeof value === 'string' && /^[^\s$`]{1,500}$/.test(value) ? value : whole
        })
      : word,
  )
}

export function parseBash(line: string, place: Place): ParsedCommand[] {
  const found: ParsedCommand[] = []
  visit(parse(line.slice(0, DEEP_SUBSTITUTION.exec(line)?.index)), place, found)
  return found
}
