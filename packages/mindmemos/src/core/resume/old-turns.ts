// Works out what a turn changed from its stored calls, for a turn that has no record.
import { readCall } from '@dsh-mind/shared/events/tool-call'
import type { TurnWork } from '../types.ts'

const CALL = /^\[tool_call\] ([\w-]+)\((.*)/gm
/** A long call is stored with its middle cut out, so its JSON is read a field at a time. */
const STRING_FIELD = /"(\w+)":\s*"((?:[^"\\]|\\.){0,400})"/g

export function workInCalls(messages: string[], projectPath: string): TurnWork {
  const root = `${projectPath.replaceAll('\\', '/')}/`
  const files = [...messages.join('\n').matchAll(CALL)].flatMap(([, name = '', json = '']) => {
    const fields = Array.from(json.matchAll(STRING_FIELD), ([, key = '', value]) => [key, value])
    return readCall(name, Object.fromEntries(fields)).changes.map(({ path }) => path.replace(/\\+/g, '/'))
  })
  return { files: [...new Set(files.map(file => (file.startsWith(root) ? file.slice(root.length) : file)))] }
}
