// Reads what the host says of background jobs.
import { pattern } from '../rules/pattern.ts'
import type { JobEndEvent, JobState } from './types.ts'

const NOTICE_START = pattern(
  /^background job (\S+)/,
  'background job bash-1 (bash: make)',
  'started background job bash-1',
)
/** The label before it and the output after it may both hold brackets. */
const NOTICE_STATUS = pattern(
  /\) finished \[status: ([^\n]{1,300}?)\]\.(?: (Output:)\n?|[^\n]{0,200}$)/,
  [') finished [status: completed, exit code: 0]. Output:\nok', ') finished [status: killed]. Read its output.'],
  '(bash: echo [status: running])',
)

/** Reads a status such as `completed, exit code: 4`. */
export function readJob(id: string, status: string): JobState {
  const code = /exit code: (-?\d+)/.exec(status)?.[1]
  return { id, running: /^(?:running|stopping)/.test(status), exitCode: code === undefined ? undefined : Number(code) }
}

export function readJobNotice(text: string): Pick<JobEndEvent, 'job' | 'output'> | undefined {
  const id = NOTICE_START.exec(text)?.[1]
  if (!id) return undefined
  const status = NOTICE_STATUS.exec(text)
  const output = status?.[2] ? text.slice(status.index + status[0].length) : undefined
  return { job: { ...readJob(id, status?.[1] ?? ''), running: false }, output }
}
