export const STATUSES = ['pending', 'confirmed', 'active', 'paused', 'discarded'] as const
export const CONFIDENCES = ['high', 'medium', 'low'] as const
export const SCOPES = ['project', 'global'] as const
export const ACTIONS = ['confirm', 'activate', 'edit', 'scope', 'pause', 'discard', 'replace'] as const
export const ROUTES = ['command', 'web', 'terminal', 'service', 'dsh-memory', 'import', 'file'] as const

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
}

/** A habit's record in dsh-memory. */
export interface MemoryLink {
  id: string
  project?: string
  /** False for a record that dsh-memory approves but never sends to the model. */
  injects: boolean
}

export interface Habit extends Candidate {
  /** The judge's wording, once a person has edited it. */
  proposed?: string
  /** The text that passed the second gate. No other text is ever in force. */
  approved?: string
  activeSince?: number
  replacedBy?: string
  /** The line last written for it to a project's AGENTS.md. */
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
  kind: 'rule' | 'correction'
  text: string
  /** What the agent had done. */
  context: string
  at: number
  sessionId: string
  project: string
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
}

export interface JudgeCall {
  at: number
  route: ModelRoute
  proposals: number
  problem?: string
}

export interface JudgeLedger {
  /** When the calls of the last day began. */
  recentCalls: number[]
  calls: number
  inputTokens: number
  outputTokens: number
  last?: JudgeCall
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
}
