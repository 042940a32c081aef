import { readCall } from '@dsh-mind/shared/events/tool-call'
import { createActMemory, readAct } from '../../../src/core/calls/read-act.ts'

export const call = (name, args = {}, output = '', more = {}) => ({
  kind: 'tool' as const,
  seq: 0,
  time: 0,
  callId: 'call',
  name,
  args,
  call: readCall(name, args, output),
  output,
  isError: false,
  timedOut: false,
  denied: false,
  nested: false,
  ...more,
})

export const bash = (command, output = '(no output)', exitCode = 0, more = {}) =>
  call('bash', { command, description: 'Run' }, output, { exitCode, ...more })

export const read = (file_path, output = `text of ${file_path}`, range = {}) =>
  call('read', { file_path, ...range }, output)

export const edit = (file_path, old_string = 'old()', new_string = 'fresh()') =>
  call('edit', { file_path, old_string, new_string }, 'The file has been updated successfully.')

export const write = (file_path, content = 'fresh()') => call('write', { file_path, content }, 'Created file')

export const grep = (pattern, output = 'No matches found') => call('grep', { pattern }, output)

export const actOf = (event, memory = createActMemory()) => readAct(memory, event)!

export const checksOf = (line, output?) => actOf(bash(line, output)).execution?.scope.checks ?? []
