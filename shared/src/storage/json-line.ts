import { parse, type ValueNode } from '@humanwhocodes/momoa'

function childOf(node: ValueNode, key: PropertyKey): ValueNode | undefined {
  if (node.type === 'Array') return node.elements[Number(key)]?.value
  if (node.type !== 'Object') return undefined
  return node.members.findLast(({ name }) => name.type === 'String' && name.value === key)?.value
}

/** The line of the first syntax error, or else of the value nearest to `path`. JSON.parse often names no place. */
export function lineInJson(text: string, path: PropertyKey[] = []): number {
  try {
    return path.reduce((node, key) => childOf(node, key) ?? node, parse(text).body).loc.start.line
  } catch (error) {
    return (error as { line?: number }).line ?? 1
  }
}
