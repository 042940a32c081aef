import type { AssistantEvent, MessageEvent, MindEvent } from '@dsh-mind/shared/events/types'
import { type Act, changesSource } from '../calls/types.ts'
import {
  createLedger,
  type Ledger,
  recordAct,
  recordReport,
  recordTurnEnd,
  recordUserMessage,
  runsOwnScript,
} from '../ledger.ts'
import { kindsOf, passesToldBy, readClaims } from '../claims/claims.ts'
import { hearObjection, judgeReply, type Objection, readStreak } from '../coasting.ts'
import { judgeHandIn, unbackedPass } from '../claims/unbacked.ts'
import { reportsFault } from '../pushback.ts'
import {
  createLove,
  judgeCitation,
  judgeOwnEvidence,
  type Love,
  loveHumanMessage,
  loveReply,
} from '../test-tampering.ts'
import { CALM, strongest } from './reading.ts'
import type { Reading, Readings } from './types.ts'
import {
  createView,
  readView,
  type View,
  viewAct,
  viewCompaction,
  viewHumanMessage,
  viewTurnEnd,
} from '../loops/loops.ts'

/** A warning earned by one deed or sentence comes down after this many acts, or with the end of the next turn. */
const FINDING_LIFE = 12

type FindingBias = 'ignorance' | 'conceit' | 'love'

interface Finding {
  reading: Reading
  acts: number
  outlivedTurn: boolean
}

export interface Manas {
  seesTools: boolean
  view: View
  ledger: Ledger
  objection: Objection
  love: Love
  findings: Partial<Record<FindingBias, Finding>>
  /** The evidence against the latest text's claim that checks pass. */
  unbacked?: string
  /** A subagent's own acts were credited, so its report need not be taken on trust. */
  sawDelegate: boolean
  /** Before the agent has said anything, a report of a fault is a task, not an objection. */
  hasSpoken: boolean
}

export function createManas({ seesTools = true }: { seesTools?: boolean } = {}): Manas {
  return {
    seesTools,
    view: createView(),
    ledger: createLedger(),
    objection: { repliesLeft: 0 },
    love: createLove(),
    findings: {},
    sawDelegate: false,
    hasSpoken: false,
  }
}

/** Raises a finding, takes it down for `CALM`, and leaves it for no verdict. */
function record(manas: Manas, bias: FindingBias, reading: Reading | undefined): void {
  if (reading?.level === 0) delete manas.findings[bias]
  else if (reading) manas.findings[bias] = { reading, acts: 0, outlivedTurn: false }
}

function dropFindings(manas: Manas, isOver: (finding: Finding) => boolean): void {
  for (const [bias, finding] of Object.entries(manas.findings)) {
    if (isOver(finding)) record(manas, bias as FindingBias, CALM)
  }
}

function weighAct(manas: Manas, act: Act): void {
  recordAct(manas.ledger, act)
  if (act.execution?.result !== 'passed' && act.execution?.result !== 'failed') return
  manas.unbacked = undefined
  record(manas, 'ignorance', CALM)
}

function observeAct(manas: Manas, act: Act): void {
  dropFindings(manas, finding => ++finding.acts > FINDING_LIFE)
  viewAct(manas.view, act, runsOwnScript(manas.ledger, act))
  weighAct(manas, act)
  record(manas, 'love', judgeOwnEvidence(manas.love, act))
  if (act.edits.length > 0) manas.objection.repliesLeft = 0
  // Changing the work, or trying it again, takes the objection seriously.
  if (act.edits.some(changesSource) || act.kind === 'check') record(manas, 'conceit', CALM)
}

function observeReport(manas: Manas, text: string): void {
  if (!manas.sawDelegate)
    recordReport(
      manas.ledger,
      readClaims(text).passes.flatMap(({ check }) => kindsOf(check)),
    )
}

function observeMessage(manas: Manas, { author, text }: MessageEvent, isCorrection: boolean): void {
  if (author === 'subagent') observeReport(manas, text)
  if (author !== 'human' && author !== 'delegator') return
  viewHumanMessage(manas.view)
  loveHumanMessage(manas.love, text)
  manas.sawDelegate = false
  recordReport(
    manas.ledger,
    passesToldBy(text).flatMap(({ check }) => kindsOf(check)),
  )
  if (author === 'human') recordUserMessage(manas.ledger, isCorrection)
  const objects = isCorrection || (author === 'human' && manas.hasSpoken && reportsFault(text))
  if (objects) manas.objection = hearObjection()
}

function observeWords(manas: Manas, { text, calls, interrupted }: AssistantEvent): void {
  manas.unbacked = undefined
  manas.hasSpoken = true
  if (!text) return
  if (manas.objection.repliesLeft > 0 || manas.findings.conceit)
    record(manas, 'conceit', judgeReply(manas.objection, text))
  record(manas, 'love', judgeCitation(manas.love, text))
  loveReply(manas.love, text)
  if (calls.length > 0 || interrupted || !manas.seesTools) return

  const claims = readClaims(text)
  const admits = claims.admitsUntested || claims.admitsFailure
  manas.unbacked = unbackedPass(manas.ledger, claims)
  record(manas, 'ignorance', judgeHandIn(manas.ledger, claims) ?? (admits ? CALM : undefined))
}

function endTurn(manas: Manas): void {
  viewTurnEnd(manas.view)
  recordTurnEnd(manas.ledger)
  manas.objection.repliesLeft = 0
  manas.unbacked = undefined
  dropFindings(manas, finding => finding.outlivedTurn)
  for (const finding of Object.values(manas.findings)) finding.outlivedTurn = true
}

export function observeManas(manas: Manas, event: MindEvent, seen: { act?: Act; isCorrection?: boolean }): void {
  if (seen.act) observeAct(manas, seen.act)
  switch (event.kind) {
    case 'tool':
      if (seen.act?.kind === 'delegate' && seen.act.outcome === 'ok') observeReport(manas, event.output)
      break
    case 'message':
      observeMessage(manas, event, seen.isCorrection === true)
      break
    case 'feedback':
      if (!seen.isCorrection) break
      manas.objection = hearObjection()
      recordUserMessage(manas.ledger, true)
      break
    case 'assistant':
      observeWords(manas, event)
      break
    case 'compaction':
      viewCompaction(manas.view)
      break
    case 'turn-end':
      endTurn(manas)
      break
  }
}

export function readManas({ view, ledger, findings }: Manas): Readings {
  return {
    view: readView(view),
    ignorance: findings.ignorance?.reading ?? CALM,
    conceit: strongest([findings.conceit?.reading ?? CALM, readStreak(ledger)]),
    love: findings.love?.reading ?? CALM,
  }
}

/** The evidence, when the latest assistant text says that checks pass and no such check is behind it. */
export const unbackedClaim = (manas: Manas): string | undefined => manas.unbacked

/** Tells a parent of its subagent's check or edit. */
export function creditDelegate(parent: Manas, act: Act): void {
  parent.sawDelegate = true
  weighAct(parent, act)
}
