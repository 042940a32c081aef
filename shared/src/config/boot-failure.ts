// dsh dies of a bad option with a long stack trace. This prints what is wrong in its place.
import { terminalLanguage } from '../host/terminal-language.ts'
import { say } from '../messages/files.ts'
import { joined, render, type Text } from '../messages/phrase.ts'

const problems = new Map<string, Text>()

function replaceTrace(error: unknown): void {
  const ours = [...problems].flatMap(([english, problem]) => (String(error).includes(english) ? [problem] : []))
  // With a handler the process may live on, and then it is not ours to end.
  if (ours.length === 0 || process.listenerCount('uncaughtException') > 0) return
  console.error('%s', render(say.cannotStart({ problems: joined(ours) }), terminalLanguage()))
  process.exit(1)
}

export function explainBootFailure(messages: Text[]): void {
  if (problems.size === 0) process.on('uncaughtExceptionMonitor', replaceTrace)
  for (const message of messages) problems.set(render(message), message)
}
