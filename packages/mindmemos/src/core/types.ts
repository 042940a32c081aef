import type { Text } from '@dsh-mind/shared/messages/phrase'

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
  /** The folder name of its project, when that is not the caller's. Empty when it is unknown. */
  project?: string
  /** Why it was found. */
  why?: Text
  /** The part that matches, when `memory` is long. */
  excerpt?: string
  /** A `turn` tells a request with its answer, and has the request's `id`. */
  kind?: 'agentNote' | 'midTurn' | 'turn'
  /** Of a turn: `HH:MM`, and where it ran. */
  time?: string
  branch?: string
  sessionId?: string
}

/** Whose memories a search may see. */
export interface Scope {
  userId?: string
  /** The caller's project, under every id that it has had. */
  projectIds: string[]
  /** Other projects are shut out. */
  perProject: boolean
}

/** What a turn is filed under, fixed when it is stored. */
export interface TurnLabels {
  /** A turn of a session, a note by the user or the agent, or what came through the service. */
  kind: 'turn' | 'note' | 'added'
  /** The host's session, which `sessionLabel` may stand in for on the server. */
  sessionId: string
  sessionLabel: string
  /** Absent for what was added by a command or through the service. */
  turnNumber?: number
  userId?: string
  appId: string
  projectId: string
  perProject: boolean
  /** Added with no folder known, so `projectId` is only that of the process. */
  unplaced?: boolean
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
  /** An earlier send of it may have arrived. */
  mayHaveLeft: boolean
}

/** Where a queued turn is meant to go. */
export interface Destination {
  /** The option as it was set, and the file that it named, if any. */
  cli: string
  cliPath?: string
  /** The folder of the CLI's settings, which name the server. */
  settings: string
  profile: string
}

/** A whole message in the file. `id` is its first passage, and `slices` lists all of them with commas. */
export interface StoredMessage extends MemoryMessage {
  id: number
  slices: string
  position: number
  seq: number | null
  toolWork: 0 | 1
}

export interface StoredTurn {
  id: number
  kind: TurnLabels['kind']
  state: 'queued' | 'parked' | 'kept'
  sessionId: string
  turnNumber: number | null
  userId: string | null
  projectId: string
  /** Its `TurnWork`, as JSON. */
  work: string | null
  messages: StoredMessage[]
}

/** A turn that has left the file. */
export interface PastTurn {
  sessionId: string
  turnNumber: number | null
  startedAt: number | null
  delivered: 0 | 1
}

export interface TurnFilter {
  projectIds?: string[]
  sessionId?: string
  newestFirst?: boolean
  withoutToolWork?: boolean
}

/** A message as a list shows it. `text` is its start, and `chars` its whole length. */
export interface Entry {
  id: string
  time: string
  role: string
  project?: string
  session: string
  text: string
  chars: number
}

export interface Places {
  /** The path of the latest session's project. */
  current?: string
  projects: { path: string; name: string }[]
  sessions: { id: string; opening: string }[]
}

/** The files that hold our options and the CLI's settings. */
export interface SettingFiles {
  options: string
  cli: string
}

export interface Listing {
  entries: Entry[]
  hasMore: boolean
}

/** What a forget takes from the local file. `entries` holds the first of the `count` messages. */
export interface Erasure {
  count: number
  entries: Entry[]
  /** A send of some of it had begun, so the server may have it. */
  hasLeft?: boolean
  /** Such as an id that names nothing, which does not spare the others. */
  problems: Text[]
}

/** What the size limit has cost so far. The cursors say how far the file has been gone through. */
export interface Dropped {
  toolMessages: number
  turns: number
  /** When the last dropped turn was stored. */
  storedUpTo?: number
  passageCursor: number
  turnCursor: number
}

/** Counts of turns. */
export interface ImportReport {
  imported: number
  /** Stored, delivered or forgotten before. */
  known: number
  paused: number
  problems: Text[]
}

export interface QueueCounts {
  /** Will be sent by themselves. */
  waiting: number
  /** Refused or not confirmed by the server, until `retry`. */
  parked: number
  /** Waited for over a week, so they need a `push`. */
  overdue: number
  /** Stored under `backend: local`, so they need a `push`. */
  kept: number
  /** Stored for another `cli`, which alone sends them. */
  elsewhere: number
}

export interface ListedTurn {
  id: string
  at: number
  preview: string
  /** Empty for a turn that only waits. */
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
  | 'slow-add'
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
  /** The start of the prompt, masked. Only the process that recalled has it. */
  prompt?: string
  /** How many hits the model got. `hits` lacks those that were forgotten or delivered since. */
  count?: number
  hits: Hit[]
}

export interface Status {
  backend: 'cli' | 'local'
  /** Nothing was set up, and no CLI was ever found. */
  isLocalByDefault: boolean
  /** The server has answered this process, which no lack of faults shows. */
  hasAnswered: boolean
  model: ModelStatus
  scope: 'user' | 'project'
  userId?: string
  paused: boolean
  /** Absent when the file cannot be read; a notice then says why. */
  store?: {
    messages: number
    bytes: number
    queue: QueueCounts
    parked: ListedTurn[]
    waiting: ListedTurn[]
    dropped?: Dropped
  }
  file: string
  limitBytes: number
  /** The fault that stands now, in this process. */
  fault?: FaultReport
  /** The latest fault of any process, which may have passed. */
  lastFault?: FaultReport
  recall?: Recall
  notices: { key: string; text: string }[]
}

/** Search by meaning. `idle` is on, with the model not in memory. */
export interface ModelStatus {
  state: 'off' | 'downloading' | 'idle' | 'loading' | 'ready' | 'failed'
  name?: string
  problem?: Text
  /** Passages that have no vector yet. */
  pending?: number
  /** The bytes of a download. */
  done?: number
  total?: number
}

export interface SearchResult {
  hits: Hit[]
  /** Set when the server could not be asked, so that the hits are local ones alone. */
  fault?: Fault
}

export interface Checkup {
  /** Why the local file cannot be used. */
  storeError?: Text
  fault?: Fault
  /** How long a real search took. */
  searchMs?: number
}
