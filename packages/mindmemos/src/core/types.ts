export interface MemoryMessage {
  role: string
  content: string
  /** Epoch milliseconds. */
  timestamp: number
}

/** `seq` is the message's position in its session's log. What never was in a model's context has none. */
export interface TurnMessage extends MemoryMessage {
  seq?: number
}

export interface Hit {
  id: string
  memory: string
  /** `YYYY-MM-DD`, when known. */
  date?: string
  /** Who said it. The server's memories do not tell. */
  role?: string
  /** For an answer such as "Teal.", which means nothing alone: the query's words that its question had. */
  about?: string
}

/** Whose memories a search may see. An absent field does not narrow it. */
export interface Scope {
  userId?: string
  projectId?: string
}

/** What a turn is filed under, fixed when it is stored. */
export interface TurnLabels {
  /** The host's session, which `sessionLabel` may stand in for on the server. */
  sessionId: string
  sessionLabel: string
  /** Absent for what was added by a command or through the service. */
  turnNumber?: number
  userId?: string
  appId: string
  projectId: string
  perProject: boolean
  work?: TurnWork
}

/** What a turn did, apart from what was said. */
export interface TurnWork {
  /** The files that it changed, relative to the checkout. */
  files: string[]
  branch?: string
  /** The open items of its last to-do list. */
  todos?: string[]
}

export interface QueuedTurn extends TurnLabels {
  id: number
  messages: MemoryMessage[]
  /** Failures that the turn itself may have caused. */
  strikes: number
}

export interface QueueCounts {
  /** Will be sent by themselves. */
  waiting: number
  /** Refused by the server, until `retry`. */
  parked: number
  /** Waited for over a week, so they need a `push`. */
  overdue: number
  /** Stored under `backend: local`, so they need a `push`. */
  kept: number
}

export interface ParkedTurn {
  id: string
  at: number
  preview: string
  error: string
}

export type FaultKind =
  | 'no-cli'
  | 'wrapper'
  | 'not-executable'
  | 'wrong-cli'
  | 'bad-settings'
  | 'no-key'
  | 'bad-key'
  | 'no-user'
  | 'proxy'
  | 'no-server'
  | 'wrong-server'
  | 'busy'
  | 'timeout'
  | 'rejected'
  | 'unknown'

/** A failed call to the CLI. */
export interface Fault {
  kind: FaultKind
  /** The exit code and what the CLI printed: masked, on one line. */
  detail: string
}

export type Outcome<Value> = { value: Value; fault?: undefined } | { fault: Fault }

export interface FaultReport extends Fault {
  operation: 'search' | 'add'
  at: number
}

export interface Recall {
  sessionId: string
  turn: number
  at: number
  hits: Hit[]
}

export interface Status {
  backend: 'cli' | 'local'
  scope: 'user' | 'project'
  userId?: string
  paused: boolean
  /** Absent when the file cannot be read; a notice then says why. */
  store?: { messages: number; bytes: number; queue: QueueCounts; parked: ParkedTurn[] }
  file: string
  limitBytes: number
  /** The fault that stands now, in this process. */
  fault?: FaultReport
  /** The latest fault of any process, which may have passed. */
  lastFault?: FaultReport
  recall?: Recall
  notices: { key: string; text: string }[]
}

export interface SearchResult {
  hits: Hit[]
  /** Set when the server could not be asked, so that the hits are local ones alone. */
  fault?: Fault
}

export interface Checkup {
  /** Why the local file cannot be used. */
  storeError?: string
  fault?: Fault
  /** How long a real search took. */
  searchMs?: number
}
