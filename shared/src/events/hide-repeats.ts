// Takes what the user typed as a secret or as private out of a session's events, before any plugin sees them.
import { createKnownSecrets, type KnownSecrets } from '../secrets/repeats.ts'
import type { MindEvent, SessionInfo } from './types.ts'

/** These fields hold the host's own words and ids. */
const NOT_TEXT = new Set([
  'kind',
  'id',
  'callId',
  'messageId',
  'name',
  'author',
  'plugin',
  'reason',
  'rating',
  'route',
  'dialect',
  'errorCode',
  'signal',
  'job',
])

const bySession = new WeakMap<SessionInfo, KnownSecrets>()

/** They are kept in memory only, and go with the session. */
export function knownSecretsOf(session: SessionInfo): KnownSecrets {
  let known = bySession.get(session)
  if (!known) bySession.set(session, (known = createKnownSecrets(session.cwd)))
  return known
}

/** A subagent is told what its parent knows. */
export const shareKnownSecrets = (parent: SessionInfo, child: SessionInfo): void =>
  void bySession.set(child, knownSecretsOf(parent))

function hiddenIn(value: unknown, known: KnownSecrets, field = ''): unknown {
  if (typeof value === 'string') return known.hide(value, field === 'line')
  if (Array.isArray(value)) return value.map(item => hiddenIn(item, known))
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    NOT_TEXT.has(key) ? item : hiddenIn(item, known, key),
  ])
  return Object.fromEntries(entries)
}

/** A copy of an event, or of a tool's input, without the session's known secrets. */
export function withoutKnownSecrets<Value>(session: SessionInfo, value: Value): Value {
  const known = knownSecretsOf(session)
  return known.isEmpty() ? value : (hiddenIn(value, known) as Value)
}

export function learnSecrets(session: SessionInfo, event: MindEvent): void {
  if (session.isSubagent) return
  const known = knownSecretsOf(session)
  if (event.kind === 'assistant') known.noteQuestion(event.text)
  if (event.kind === 'feedback' || (event.kind === 'message' && event.author === 'human')) known.learn(event.text)
  if (event.kind !== 'tool') return
  for (const { question, typed } of event.answers ?? []) {
    known.noteQuestion(question)
    known.learn(typed ?? '')
  }
}

/** Call it with each event of a session, in order. */
export function hideRepeats(session: SessionInfo, event: MindEvent): MindEvent {
  learnSecrets(session, event)
  return withoutKnownSecrets(session, event)
}
