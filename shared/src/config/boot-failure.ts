// dsh dies of a bad option with a long stack trace. This prints what is wrong in its place.

const problems = new Set<string>()

function replaceTrace(error: unknown): void {
  const ours = [...problems].filter(problem => String(error).includes(problem))
  // With a handler the process may live on, and then it is not ours to end.
  if (ours.length === 0 || process.listenerCount('uncaughtException') > 0) return
  console.error(
    '%s',
    ['dsh cannot start.', ...ours, 'Mend it in the cordis.patch.yml of your dsh home or profile.'].join('\n'),
  )
  process.exit(1)
}

export function explainBootFailure(messages: string[]): void {
  if (problems.size === 0) process.on('uncaughtExceptionMonitor', replaceTrace)
  for (const message of messages) problems.add(message)
}
