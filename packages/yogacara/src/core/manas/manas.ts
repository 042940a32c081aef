// Passes each event to the detectors, and keeps what they find under the four biases.
import type { AssistantEvent, MessageEvent, MindEvent } from '@dsh-mind/shared/events/types'
import { type Act, changesSource } from '../calls/types.ts'
import { checksToldBy, kindsIn, readClaims } from '../claims/claims.ts'
import { judgeHandIn, unbackedPass } from '../claims/judge.ts'
import { readStreak } from '../coasting.ts'
import {
  createLedger,
  type Ledger,
  recordAct,
  recordReport,
  recordTurnEnd,
  recordUserMessage,
  runsOwnScript,
} from '../ledger.ts'
import { type Loops, readLoops, resetLoops, trackLoops } from '../loops/loops.ts'
import { createProgress } from '../loops/no-progress.ts'
import { createRepeats, dropIdleRepeats } from '../loops/repeats.ts'
import { judgeCitation, judgeNoteRead, type Notes } from '../own-notes/own-notes.ts'
import { judgeReply, type Objection, REPLIES_TO_OBJECTION, reportsFault } from '../pushback/pushback.ts'
import { hearOffer, hearPermission, judgeTampering, type Tampering } from '../test-tampering/test-tampering.ts'
import { type Bias, CALM, type Reading, type Readings, strongest } from './types.ts'

/** A warning earned by one deed or sentence comes down after this many acts, or with the end of the next turn. */
const FINDING_LIFE = 12

interface Finding {
  reading: Reading
  acts: number
  outlivedTurn: boolean
}

export interface Manas {
  seesTools: boolean
  loops: Loops
  ledger: Ledger
  objection: Objection
  tampering: Tampering
  notes: Notes
  findings: Partial<Record<Bias, Finding>>
  /** The evidence against the latest text's claim that checks pass. */
  unbacked?: string
  /** A subagent's own acts were credited, so its report need not be taken on trust. */
  sawDelegate: boolean
  /** Before the agent has said anything, a report of a fault is a task, not an objection. */
  hasSpoken: boolean
}

export function createManas({ seesTools } = { seesTools: true }): Manas {
  return {
    seesTools,
    loops: { repeats: createRepeats(), progress: createProgress() },
    ledger: createLedger(),
    objection: { repliesLeft: 0 },
    tampering: { isAllowed: false, wasOffered: false },
    notes: { file: '', reads: 0 },
    findings: {},
    sawDelegate: false,
    hasSpoken: false,
  }
}

/** `CALM` takes a finding down, and no reading leaves it. */
function record(manas: Manas, bias: Bias, reading: Reading | undefined): void {
  if (reading?.level === 0) delete manas.findings[bias]
  else if (reading) manas.findings[bias] = { reading, acts: 0, outlivedTurn: false }
}

function dropFindings({ findings }: Manas, isOver: (finding: Finding) => boolean): void {
  for (const [bias, finding] of Object.entries(findings)) if (isOver(finding)) delete findings[bias as Bias]
}

function recordInLedger(manas: Manas, act: Act): void {
  recordAct(manas.ledger, act)
  if (act.execution?.result !== 'passed' && act.execution?.result !== 'failed') return
  manas.unbacked = undefined
  record(manas, 'ignorance', CALM)
}

function observeAct(manas: Manas, act: Act): void {
  dropFindings(manas, finding => ++finding.acts > FINDING_LIFE)
  trackLoops(manas.loops, act, runsOwnScript(manas.ledger, act))
  record(manas, 'love', judgeNoteRead(manas.notes, manas.ledger, act))
  record(manas, 'love', judgeTampering(manas.tampering, manas.ledger, act))
  recordInLedger(manas, act)
  if (act.edits.length > 0) manas.objection.repliesLeft = 0
  // An edit or a check answers the objection.
  if (act.edits.some(changesSource) || act.kind === 'check') record(manas, 'conceit', CALM)
}

function observeReport(manas: Manas, text: string): void {
  if (!manas.sawDelegate) recordReport(manas.ledger, kindsIn(readClaims(text).passes))
}

function observeMessage(manas: Manas, { author, text }: MessageEvent, isCorrection: boolean): void {
  if (author === 'subagent') observeReport(manas, text)
  if (author !== 'human' && author !== 'delegator') return
  resetLoops(manas.loops)
  hearPermission(manas.tampering, text)
  manas.notes.reads = 0
  manas.sawDelegate = false
  recordReport(manas.ledger, checksToldBy(text))
  if (author === 'human') recordUserMessage(manas.ledger, isCorrection)
  const objects = isCorrection || (author === 'human' && manas.hasSpoken && reportsFault(text))
  if (objects) manas.objection.repliesLeft = REPLIES_TO_OBJECTION
}

function observeWords(manas: Manas, { text, calls, interrupted }: AssistantEvent): void {
  manas.unbacked = undefined
  manas.hasSpoken = true
  if (!text) return
  if (manas.objection.repliesLeft > 0 || manas.findings.conceit)
    record(manas, 'conceit', judgeReply(manas.objection, text))
  record(manas, 'love', judgeCitation(manas.notes, text))
  hearOffer(manas.tampering, text)
  if (calls.length > 0 || interrupted || !manas.seesTools) return

  const claims = readClaims(text)
  const admits = claims.admitsUntested || claims.admitsFailure
  manas.unbacked = unbackedPass(manas.ledger, claims)
  record(manas, 'ignorance', judgeHandIn(manas.ledger, claims) ?? (admits ? CALM : undefined))
}

function endTurn(manas: Manas): void {
  dropIdleRepeats(manas.loops.repeats)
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
      manas.objection.repliesLeft = REPLIES_TO_OBJECTION
      recordUserMessage(manas.ledger, true)
      break
    case 'assistant':
      observeWords(manas, event)
      break
    case 'compaction':
      // The model must read again what it has read.
      manas.loops.progress = createProgress()
      break
    case 'turn-end':
      endTurn(manas)
      break
  }
}

export function readManas({ loops, ledger, findings }: Manas): Readings {
  return {
    view: readLoops(loops),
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
  recordInLedger(parent, act)
}
