export const STATUSES = ['pending', 'confirmed', 'active', 'paused', 'discarded'] as const
export const CONFIDENCES = ['high', 'medium', 'low'] as const
export const SCOPES = ['project', 'global'] as const
export const ACTIONS = [
  'confirm',
  'activate',
  'edit',
  'scope',
  'pause',
  'discard',
  'replace',
  'guard',
  'keep',
  'restore',
] as const
export const ROUTES = ['command', 'web', 'terminal', 'service', 'dsh-memory', 'import', 'file'] as const

/** `change` may be a change of mind, and `requested` comes from `/habit learn`. Only a `correction` waits for others. */
export const SIGNAL_KINDS = ['correction', 'rule', 'change', 'requested'] as const

export type Status = (typeof STATUSES)[number]
export type Confidence = (typeof CONFIDENCES)[number]
export type Scope = (typeof SCOPES)[number]

/** When a change was made, in epoch milliseconds, and by which way it came. */
export interface ChangeSource {
  at: number
  route: (typeof ROUTES)[number]
}

export interface HistoryEntry extends ChangeSource {
  action: (typeof ACTIONS)[number]
}

/** A call that a habit stops. It has either `command` or `path`, and neither is a regular expression. */
export interface Guard {
  /** A program, perhaps with its first words. */
  command?: string
  /** A glob of files not to change. */
  path?: string
  /** Denies a repeated call too. */
  strict?: boolean
}

export interface Place {
  project: string
  /** The workspace itself, which may be below the project's root or in a worktree. */
  folder: string
}

/** A habit at any stage, as `ctx.habit` gives it. */
export interface Candidate {
  id: string
  habit: string
  confidence: Confidence
  evidenceCount: number
  /** The latest five texts. */
  evidence: string[]
  status: Status
  createdAt: number
  scope: Scope
  /** Where it was learnt; a `project` habit holds only there. */
  project?: string
  /** The id of the habit in force that this one contradicts. */
  replaces?: string
  /** How often the same correction came while it was in force. */
  cameBack: number
  history: HistoryEntry[]
  guard?: Guard
  /** How many calls its guard denied. */
  guardStops?: number
  /** How many of those the agent made again, so that they ran. */
  guardOverrides?: number
  /** The judge thinks that the user has dropped it. It stays in force until they discard or keep it. */
  retireProposed?: true
}

/** A habit's record in dsh-memory. */
export interface MemoryLink {
  id: string
  /** The workspace folder whose store holds a project's record. */
  project?: string
  /** The text that the record had when we last saw it. */
  content?: string
  /** False for a record that dsh-memory approves but never sends to the model. */
  injects: boolean
}

export interface Habit extends Omit<Candidate, 'retireProposed'> {
  /** The judge's wording, once a person has edited it. */
  proposed?: string
  /** The text that passed the second gate. No other text is ever in force. */
  approved?: string
  /** The guard that passed it, as `guardLabel` writes it. */
  approvedGuard?: string
  activeSince?: number
  /** When it, or a habit that it replaced, first came into force. This is its place in the prompt. */
  placedAt?: number
  /** The habit that it replaced until one of them was reworded. */
  onceReplaced?: string
  /** The user's words that the judge took to end it. */
  retireEvidence?: string
  /** The workspace that it was learnt or confirmed in. */
  folder?: string
  replacedBy?: string
  /** The line last written for it to a checkout's AGENTS.md. */
  exported?: { project: string; line: string }
  /** `wanted` until a running dsh has handed it over. */
  memory?: 'wanted' | MemoryLink
}

export interface ModelRoute {
  provider: string
  model: string
}

/** A correction, masked and cut to size. */
export interface Correction {
  /** The same for a message seen live, in a log, or in a fork's log. */
  id: string
  kind: (typeof SIGNAL_KINDS)[number]
  text: string
  /** What the agent had done. */
  context: string
  at: number
  sessionId: string
  project: string
  folder?: string
  route?: ModelRoute
}

/** A correction that waits for the judge. */
export interface Signal extends Correction {
  scanned: boolean
  attempts: number
  /** The call that is judging it. */
  claim?: { token: string; pid: number; until: number }
  /** The habit whose `cameBack` already counts it. */
  countedFor?: string
  /** `/habit learn` sent it a second time. */
  wasJudged?: boolean
}

export interface JudgeCall {
  at: number
  route: ModelRoute
  proposals: number
  problem?: string
  problemZh?: string
}

export interface Backoff {
  failures: number
  failedAt: number
}

export interface JudgeLedger {
  /** When the calls of the last day began. */
  recentCalls: number[]
  calls: number
  inputTokens: number
  outputTokens: number
  last?: JudgeCall
  backoff?: Backoff
}

export interface State {
  /** Oldest first, like `signals` and `seen`. */
  habits: Habit[]
  signals: Signal[]
  /** Ids of corrections already queued once, so that a scan never counts one again. */
  seen: string[]
  judge: JudgeLedger
  /** Records that a running dsh has yet to remove from dsh-memory. */
  staleMemories: MemoryLink[]
  legacyImported: boolean
}

/** One habit of a judge's reply. */
export interface Proposal {
  habit: string
  confidence: Confidence
  scope: Scope
  /** Numbers of the evidence texts, from 1. */
  evidence: number[]
  repeats?: string
  replaces?: string
  guard?: Guard
}

export interface Findings {
  proposals: Proposal[]
  /** Ids of habits that the user has dropped. */
  retires?: string[]
}
