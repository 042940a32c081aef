export interface SessionInfo {
  id: string
  /** The session's folder; absent when the host recorded none. */
  cwd?: string
  isSubagent: boolean
  /** The session that delegated to this one, or that it was forked from. */
  parentId?: string
  /** The host's log format, which decides how an injected message names its source. */
  logVersion: number
}

interface Stamp {
  /** Position in the session log. A live tool result or thumb has none yet, and takes the latest one seen. */
  seq: number
  /** Epoch milliseconds. */
  time: number
}

export interface TurnStartEvent extends Stamp {
  kind: 'turn-start'
  turn: number
}

export interface TurnEndEvent extends Stamp {
  kind: 'turn-end'
  turn: number
  /** `interrupted` is a cancel by the user; `failed` is a model or plugin error. */
  reason: 'completed' | 'interrupted' | 'failed' | 'other'
}

/** `delegator` is the model that wrote a subagent's prompt; `subagent` is a child reporting back. */
export type Author = 'human' | 'delegator' | 'subagent' | 'plugin'

export interface Message {
  id: string
  author: Author
  text: string
  /** The plugin's name, or the host's own source kind, when the author is `plugin`. */
  plugin?: string
}

export interface MessageEvent extends Stamp, Message {
  kind: 'message'
}

export interface ToolCall {
  callId: string
  name: string
  /** The arguments as the model wrote them: JSON text, not always valid. */
  arguments: string
}

export interface AssistantEvent extends Stamp {
  kind: 'assistant'
  id: string
  /** Prose only, without reasoning. */
  text: string
  calls: ToolCall[]
  interrupted: boolean
  route?: { provider: string; model: string }
}

export interface JobState {
  id: string
  running: boolean
  exitCode?: number
}

/** `search` looks into files and `list` at their names. `wait` asks after a job or an agent. `code` makes other calls. */
export type ToolKind =
  | 'shell'
  | 'read'
  | 'edit'
  | 'search'
  | 'list'
  | 'web-search'
  | 'web-fetch'
  | 'skill'
  | 'wait'
  | 'plan'
  | 'ask'
  | 'delegate'
  | 'code'
  | 'other'

export interface FileChange {
  path: string
  /** The replaced text, when only a part of the file changed and it is known. */
  before?: string
  after?: string
  /** The whole file was written. */
  whole?: boolean
}

/** A command line. `shell/commands.ts` gives its programs and their files. */
export interface ShellLine {
  dialect: 'bash' | 'powershell'
  line: string
  /** Where it starts, when the call says so. */
  folder?: string
}

/** What a call does, whatever its tool is named. Paths are as the model typed them. */
export interface CallInfo {
  kind: ToolKind
  /** The file that the call names. A search's folder is no such file. */
  path?: string
  /** The pattern, web queries, address, skill or job that the call asks for. */
  subject?: string
  /** After a call has run, these three hold only what happened. They are empty for a shell call. */
  reads: string[]
  changes: FileChange[]
  removes: string[]
  /** The first and last line of a partial read. */
  lines?: [number, number]
  shell?: ShellLine
}

export interface ToolEvent extends Stamp {
  kind: 'tool'
  callId: string
  /** For labels and keys. Decide by `call`. */
  name: string
  args: Record<string, unknown>
  call: CallInfo
  /** What the model saw, cut to its head and tail, without the host's status trailers. */
  output: string
  /** The host rejected or could not run the call. A non-zero exit does not set this. */
  isError: boolean
  errorCode?: string
  /** Set for a shell command that ran to its end. A log shows only non-zero codes, so no trailer reads as 0. */
  exitCode?: number
  /** The signal that ended a shell command. */
  signal?: string
  timedOut: boolean
  /** Refused by the sandbox. */
  denied: boolean
  /** The background job that this call started or looked at. */
  job?: JobState
  /** Made from inside `run_code`, whose own result follows. */
  nested: boolean
}

/** The host's notice that a background job ended. It comes instead of a `message`. */
export interface JobEndEvent extends Stamp {
  kind: 'job-end'
  job: JobState
}

/** A thumb (with `rating`) or `/feedback` text. */
export interface FeedbackEvent extends Stamp {
  kind: 'feedback'
  rating?: 'positive' | 'negative'
  text: string
}

/** A summary replaced part of the history: the model no longer sees the messages at these log positions. */
export interface CompactionEvent extends Stamp {
  kind: 'compaction'
  /** Absent when the host did not list them: assume that everything earlier is gone. */
  removedSeqs?: number[]
}

export type MindEvent =
  | TurnStartEvent
  | TurnEndEvent
  | MessageEvent
  | AssistantEvent
  | ToolEvent
  | JobEndEvent
  | FeedbackEvent
  | CompactionEvent
