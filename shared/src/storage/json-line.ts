// Names the line of a mistake in JSON. A parser that keeps positions would add 90 kB to every start.
import { messageOf } from '../text/errors.ts'

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|[^\s{}[\],:"]+/g

const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length

/** Whether the text is wrong already, and not just cut short. */
function goesWrong(start: string): boolean {
  try {
    JSON.parse(start)
    return false
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1]
    return position ? Number(position) < start.length : !messageOf(error).startsWith('Unexpected end')
  }
}

/** JSON.parse often names no place, so this looks for the longest start that it could still complete. */
export function lineOfSyntaxError(text: string): number {
  let [good, bad] = [0, text.trimEnd().length + 1]
  while (bad - good > 1) {
    const middle = (good + bad) >> 1
    if (goesWrong(text.slice(0, middle))) bad = middle
    else good = middle
  }
  return lineAt(text, good)
}

/** The line of the value at `path` in valid JSON, or of the nearest value around it. */
export function lineOfValue(text: string, path: PropertyKey[]): number {
  const keys: (string | number)[] = []
  let nearest = { depth: -1, index: 0 }
  let previous = ''
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const key = keys.at(-1)
    if (token === '}' || token === ']') keys.pop()
    else if (token === ',' && typeof key === 'number') keys[keys.length - 1] = key + 1
    else if (token === ':') keys[keys.length - 1] = JSON.parse(previous) as string
    else if (previous === ':' || typeof key !== 'string') {
      const isOnPath = keys.length > nearest.depth && keys.every((each, depth) => each === path[depth])
      if (isOnPath) nearest = { depth: keys.length, index }
      if (token === '{' || token === '[') keys.push(token === '[' ? 0 : '')
    }
    previous = token
  }
  return lineAt(text, nearest.index)
}
