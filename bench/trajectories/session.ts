import { parseSessionLog, type SessionLog } from '@dsh-mind/shared/logs/session-log'
import type { Run, Step } from './runs.ts'

const START = Date.UTC(2026, 0, 1)
const STEP_MS = 10_000
const TASK = 'Please solve the task in this repository.'

type Row = { type: string; data?: object }

const prose = (text: string): object[] => (text ? [{ type: 'text', text }] : [])

const assistant = (content: object[]): Row => ({ type: 'assistant/message', data: { message: { content } } })

function rowsOfStep({ say, tool, args, output, exitCode, isError }: Step, callId: string): Row[] {
  const call = { name: tool, arguments: JSON.stringify(args) }
  const shown = tool === 'bash' && exitCode ? `${output}\n[exit code: ${exitCode}]` : output
  const result = { type: 'tool-result', toolCallId: callId, content: prose(shown), isError }
  return [
    assistant([...prose(say), { type: 'tool-call', id: callId, ...call }]),
    { type: 'tool/call', data: { callId, ...call } },
    { type: 'tool/result', data: { message: { content: [result] } } },
  ]
}

/** A run as one turn of a dsh session, written as a log and read back by the product's own reader. */
export function sessionOf(run: Run): SessionLog {
  const opening: Row[] = [
    { type: 'turn/start', data: { turn: 1 } },
    { type: 'user/message', data: { content: prose(TASK), source: { kind: 'user' } } },
  ]
  const isFinished = run.ended === 'finished'
  const reason = isFinished ? { kind: 'completed' } : { kind: 'aborted', reason: { kind: 'user' } }
  const end: Row = { type: 'turn/end', data: { turn: 1, reason } }
  const steps = [opening, ...run.steps.map((step, index) => rowsOfStep(step, `call_${index + 1}`))]
  if (isFinished) steps.push([assistant(prose(run.final))])
  steps.at(-1)?.push(end)

  const rows = steps.flatMap((step, index) => step.map(row => ({ ...row, time: START + index * STEP_MS })))
  const header = { type: 'session', version: 0, id: 'run', cwd: '/workspace' }
  const lines = [header, ...rows.map((row, seq) => ({ ...row, seq }))].map(line => JSON.stringify(line))
  return parseSessionLog(Buffer.from(lines.join('\n')))
}
