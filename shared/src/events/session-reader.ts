// Reads one session's events in order, live or logged, where an event needs an earlier one.
import { type Fields, fields, string } from './fields.ts'
import { readSessionEvent, stampOf } from './session-event.ts'
import type { CommandEvent, Message, MessageEvent, MindEvent, SessionInfo } from './types.ts'

/** The host takes a message up again in the very next turn, so a short list is enough. */
const MAX_HEARD = 100

export interface SessionReader {
  /** Also keeps `session.folder` current. Tool results are read apart. */
  read(raw: unknown): MindEvent | undefined
  /** A human's message that a step has taken up, before the host logs it. */
  claim(message: MessageEvent): MindEvent | undefined
}

export function createSessionReader(session: SessionInfo): SessionReader {
  const commands = new Map<unknown, Fields>()
  const turnOfMessage = new Map<string, number>()
  let turn = 0
  let latestWords = { turn, messages: [] as Message[] }

  /** A claimed message counts once. When a later turn takes it up again, that turn is a retry. */
  function hear(event: MessageEvent, isClaim = false): MindEvent | undefined {
    const { seq, time, id, author, text } = event
    const heardIn = turnOfMessage.get(id)
    if (heardIn === turn) return undefined
    if (isClaim) turnOfMessage.set(id, turn)
    if (turnOfMessage.size > MAX_HEARD) turnOfMessage.delete(turnOfMessage.keys().next().value ?? '')
    if (latestWords.turn !== turn) latestWords = { turn, messages: [] }
    latestWords.messages.push({ id, author, text })
    return heardIn === undefined ? event : { kind: 'retry', seq, time, messages: [{ id, author, text }] }
  }

  function retry(event: Fields): MindEvent {
    // The turn that failed may have begun with a notice, and then older words are not its own.
    latestWords = { turn, messages: latestWords.turn === turn - 1 ? latestWords.messages : [] }
    return { kind: 'retry', ...stampOf(event), messages: [...latestWords.messages] }
  }

  function endCommand(event: Fields): CommandEvent | undefined {
    const { commandId, kind, text } = fields(event.data)
    const run = commands.get(commandId)
    commands.delete(commandId)
    const command = { name: string(run?.name) ?? '', args: string(run?.args)?.trim(), text: string(text) }
    return run && { kind: 'command', ...stampOf(event), ...command, failed: kind === 'error' }
  }

  function read(raw: unknown): MindEvent | undefined {
    const record = fields(raw)
    const data = fields(record.data)
    if (record.type === 'working-directory/change') session.folder = string(data.cwd) ?? session.folder
    if (record.type === 'command/run') commands.set(data.commandId, data)
    if (record.type === 'command/done') return endCommand(record)
    if (record.type === 'agent/retry') return retry(record)
    const event = readSessionEvent(raw, session)
    if (event?.kind === 'turn-end') turn++
    return event?.kind === 'message' && event.author === 'human' ? hear(event) : event
  }

  return { read, claim: message => hear(message, true) }
}
