import type { Readable } from 'node:stream'
import { codeOf } from '@dsh-mind/shared/text/errors'
import type { CliRun } from '../core/cli-output.ts'
import { expandCli, findCli } from './destination.ts'

const MAX_OUTPUT_CHARS = 16 * 2 ** 20

/** What Python needs to start, find its settings and reach the server. The host's API keys are not among them. */
const PASSED_ON =
  /^(?:PATH|PATHEXT|HOME|USERPROFILE|HOMEDRIVE|HOMEPATH|(?:LOCAL)?APPDATA|SYSTEMROOT|WINDIR|COMSPEC|TE?MP|TMPDIR|TZ|LANG|LC_\w+|XDG_\w+_HOME|MINDMEMOS_\w+|(?:HTTPS?|ALL|NO)_PROXY|SSL_CERT_(?:FILE|DIR)|PYTHON(?:PATH|HOME|USERBASE)|VIRTUAL_ENV|CONDA_PREFIX|PYENV_(?:ROOT|VERSION)|(?:ASDF|MISE)_DATA_DIR|LD_LIBRARY_PATH)$/i

export interface CliCall {
  args: string[]
  input?: string
  /** A descriptor for stdout, which is then not in the result. */
  output?: number
  timeoutMs: number
  signal: AbortSignal
  /** Lets the call end at its first line of output. The child then exits by itself, under the same deadline. */
  isWhole?: (stdout: string) => boolean
}

function environment(): Record<string, string | undefined> {
  const needed = Object.keys(process.env).filter(name => PASSED_ON.test(name))
  return {
    ...Object.fromEntries(needed.map(name => [name, process.env[name]])),
    PYTHONUTF8: '1',
    PYTHONIOENCODING: 'utf-8',
  }
}

/** Resolves with the output once it is a whole reply, which is well before Python has shut down. */
function earlyReply(stdout: Readable | null, isWhole?: (stdout: string) => boolean): Promise<string> {
  const chunks: Buffer[] = []
  return new Promise(resolve => {
    if (!isWhole) return
    stdout?.on('data', function collect(chunk: Buffer) {
      chunks.push(chunk)
      if (!chunk.includes('\n')) return
      stdout.off('data', collect)
      const text = Buffer.concat(chunks).toString()
      if (isWhole(text)) resolve(text)
    })
  })
}

/** Runs the CLI with no shell. It rejects only when `signal` fires, and by then the child is gone. */
export async function runCli(
  cli: string,
  { args, input, output, timeoutMs, signal, isWhole }: CliCall,
): Promise<CliRun> {
  // Loaded at first use, since the local backend never needs it.
  const { execa } = await import('execa')
  signal.throwIfAborted()
  try {
    const child = execa(expandCli(cli), args, {
      ...(input === undefined ? { stdin: 'ignore' } : { input }),
      // execa takes any descriptor, though its types list the first few.
      stdout: (output ?? 'pipe') as 'pipe',
      env: environment(),
      extendEnv: false,
      timeout: timeoutMs,
      cancelSignal: signal,
      killSignal: 'SIGKILL',
      killDescendants: true,
      maxBuffer: MAX_OUTPUT_CHARS,
      windowsHide: true,
      reject: false,
    })
    const result = await Promise.race([child, earlyReply(child.stdout, isWhole)])
    if (typeof result === 'string') return { cli, stdout: result, stderr: '', exitCode: 0 }
    // An add that got through must be known as such, even if the signal came just after.
    if (result.failed) signal.throwIfAborted()
    const { stdout, stderr, exitCode } = result
    // Windows hands a missing command to cmd.exe, which fails with a message in the system's language.
    if (exitCode && !findCli(cli)) return { cli, stdout: '', stderr: '', spawnError: 'ENOENT' }
    const started = exitCode !== undefined || result.signal !== undefined
    const ending = { exitCode, signal: result.signal, timedOutMs: result.timedOut ? timeoutMs : undefined }
    return {
      cli,
      stdout: output === undefined ? stdout : '',
      stderr,
      ...ending,
      spawnError: started ? undefined : result.code,
    }
  } catch (error) {
    signal.throwIfAborted()
    return { cli, stdout: '', stderr: '', spawnError: codeOf(error) || 'an argument is not valid' }
  }
}
