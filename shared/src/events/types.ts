export interface SessionInfo {
  id: string
  /** The folder that the session began in, which decides its project. Absent when the host recorded none. */
  cwd?: string
  /** The present working folder, on hosts where it can move. Relative paths start from `folder ?? cwd`. */
  folder?: string
  isSubagent: boolean
  /** A person copied another session's history into this one. Newer hosts do not say which. */
  isFork?: boolean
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
  /** The file was moved here from this path, which `removes` does not list. */
  from?: string
}

/** A command line. `shell/commands.ts` gives its programs and their files. */
export interface ShellLine {
  dialect: 'bash' | 'powershell'
  line: string
  /** Where it starts, when the call says so. */
  folder?: string
  /** It is typed into a terminal, which reports no exit code. */
  exitHidden?: boolean
}

/** What a call does, whatever its tool is named. Paths are as the model typed them. */
export interface CallInfo {
  kind: ToolKind
  /** The file that the call names, or the first of several. A search's folder is no such file. */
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
  /** The whole list that the call sets. */
  todos?: { text: string; done: boolean }[]
}

/** What the user answered to a question of the agent's. */
export interface Answer {
  question: string
  selected: string[]
  /** The user's own words, when they typed instead of choosing. */
  typed?: string
}

export interface ToolEvent extends Stamp {
  kind: 'tool'
  callId: string
  /** For labels and keys. Decide by `call`. */
  name: string
  args: Record<string, unknown>
  call: CallInfo
  /** The session's `folder` when the call ran. */
  folder?: string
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
  /** A person stopped the command, so it neither passed nor failed. */
  stopped?: boolean
  /** A patch stopped midway. `call` holds the files that it finished. */
  partial?: boolean
  answers?: Answer[]
  /** The background job or terminal that this call started, was moved to or looked at. */
  job?: JobState
  /** Made from inside `run_code`, whose own result follows. */
  nested: boolean
}

/** The host's notice that a background job ended. It comes instead of a `message`. */
export interface JobEndEvent extends Stamp {
  kind: 'job-end'
  job: JobState
  /** Newer hosts put a short output into the notice. */
  output?: string
}

/** A thumb (with `rating`) or `/feedback` text. */
export interface FeedbackEvent extends Stamp {
  kind: 'feedback'
  rating?: 'positive' | 'negative'
  /** The reply that a thumb is about. It comes again when the thumb or its note is changed. */
  messageId?: string
  text: string
}

/** This turn goes on with what the human said in a turn that failed. Those messages have been counted already. */
export interface RetryEvent extends Stamp {
  kind: 'retry'
  /** Empty when that turn had none, or ran before we listened. */
  messages: Message[]
}

/** A slash command has ended. The model sees none of it. */
export interface CommandEvent extends Stamp {
  kind: 'command'
  name: string
  /** Absent for a command that keeps its input out of the log. */
  args?: string
  /** Its reply. */
  text?: string
  failed: boolean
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
  | RetryEvent
  | CommandEvent
