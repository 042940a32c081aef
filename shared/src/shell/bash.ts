import { pattern } from '../rules/pattern.ts'
import { type Command as CommandNode, forEachChild, parse, type Redirection, type SyntaxNode } from 'unbash'
import type { ParsedCommand, Place } from './types.ts'

/** Parsing time grows with the square of this depth, which no real command reaches. */
const DEEP_SUBSTITUTION = pattern(/(?:[$<>]\([^()]{0,200}){12}/, '$('.repeat(12), '$(a $(b))')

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

function visit(node: SyntaxNode, place: Place & Pick<ParsedCommand, 'subshell'>, found: ParsedCommand[]): void {
  switch (node.type) {
    case 'Command':
      forEachChild(node, child => visit(child, place, found))
      return void found.push(commandOf(node, place))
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
    case 'Function':
      return
    default:
      forEachChild(node, child => visit(child, place, found))
  }
}

export function parseBash(line: string, place: Place): ParsedCommand[] {
  const found: ParsedCommand[] = []
  visit(parse(line.slice(0, DEEP_SUBSTITUTION.exec(line)?.index)), place, found)
  return found
}
