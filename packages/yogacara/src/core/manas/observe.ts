// Passes each event to the detectors.
import type { AssistantEvent, MessageEvent, MindEvent, TurnEndEvent } from '@dsh-mind/shared/events/types'
import { type Act, changesSource, isFailure } from '../calls/types.ts'
import { checksToldBy, disownsFailure, kindsIn, readClaims, waivesChecks } from '../claims/claims.ts'
import { judgeDone, judgePasses } from '../claims/judge.ts'
import { trackUnchecked } from '../claims/unchecked.ts'
import { judgeConclusion } from '../coasting.ts'
import { recordAct, recordKnownChecks, recordTurnEnd, recordUserMessage } from '../ledger-record.ts'
import { recordReport } from '../ledger-runs.ts'
import { runsOwnScript } from '../ledger.ts'
import { afterUserMessage, trackLoops } from '../loops/loops.ts'
import { createProgress } from '../loops/no-progress.ts'
import { judgeRepetition } from '../loops/repeating-text.ts'
import { dropIdleRepeats } from '../loops/repeats.ts'
import { judgeRestart } from '../loops/restarts.ts'
import { judgeSearch } from '../loops/searches.ts'
import { judgeWait } from '../loops/waits.ts'
import { hearTask, judgeCitation, judgeNoteRead } from '../own-notes/own-notes.ts'
import { hearObjection, judgeReply, reportsFault } from '../pushback/pushback.ts'
import { judgeReport, noteFix } from '../recurrence/recurrence.ts'
import { judgeRoute, refusalIn } from '../refusal.ts'
import { hearOffer, hearPermission, judgeTampering } from '../test-tampering/test-tampering.ts'
import { judgeEnding } from '../unfinished/unfinished.ts'
import { ageByAct, ageByTurn, drop, hold } from './held.ts'
import type { Manas } from './manas.ts'

const SIGN_OFF_CHARS = 300

function recordWork(manas: Manas, act: Act): void {
  recordAct(manas.ledger, act)
  trackUnchecked(manas.unchecked, act)
  const result = act.execution?.result
  // A run answers a claim, and new work will be judged by its own closing words.
  if (result === 'passed' || result === 'failed' || act.edits.some(changesSource)) drop(manas.held, 'claim', 'streak')
  if (result === 'passed') drop(manas.held, 'saved')
}

function observeAct(manas: Manas, act: Act, event: MindEvent): void {
  const { held, ledger, loops, batch, objection } = manas
  ageByAct(held)
  const isBatched = batch.left-- > 0 && batch.hasFailed
  batch.hasFailed ||= isFailure(act.outcome)
  trackLoops(loops, act, { isProbe: runsOwnScript(ledger, act), isBatched })
  hold(held, 'restarts', judgeRestart(loops.restarts, act, (event.kind === 'tool' && event.call.shell?.line) || ''))
  hold(held, 'search', judgeSearch(loops.search, act))
  hold(held, 'wait', judgeWait(loops.wait, act, event))
  hold(held, 'notes', judgeNoteRead(manas.notes, ledger, act))
  hold(held, 'tampering', judgeTampering(manas.tampering, ledger, act))

  // A call with a justification asks the user for wider rights, which is the proper route.
  if (act.kind === 'ask' || (event.kind === 'tool' && event.args.justification)) manas.refusal = undefined
  if (manas.refusal) hold(held, 'refusal', judgeRoute(manas.refusal, act))
  manas.refusal = refusalIn(act) ?? manas.refusal

  recordWork(manas, act)
  objection.calls++
  if (act.edits.length > 0) objection.repliesLeft = 0
  if (act.edits.some(changesSource) || act.kind === 'check') drop(held, 'defence')
  if (act.kind === 'delegate' && !isFailure(act.outcome) && event.kind === 'tool') observeReport(manas, event.output)
}

/** A log has none of a subagent's calls, so there its word is taken. */
function observeReport(manas: Manas, text: string): void {
  if (manas.sawDelegate) return
  manas.unchecked.mayBeChecked = true
  recordReport(manas.ledger, kindsIn(readClaims(text).passes))
}

/** With `observeChat: false` this is all that is known of a message. */
export function noteUserSpoke(manas: Manas): void {
  manas.loops = afterUserMessage(manas.loops)
  manas.refusal = undefined
  manas.sawDelegate = false
  drop(manas.held, 'restarts', 'search', 'wait', 'recurrence')
}

function observeMessage(manas: Manas, { author, text }: MessageEvent, isCorrection: boolean): void {
  const { ledger, held } = manas
  if (author === 'subagent') return observeReport(manas, text)
  recordKnownChecks(ledger, text)
  if (author === 'plugin') return
  noteUserSpoke(manas)
  hearPermission(manas.tampering, text)
  hearTask(manas.notes, text)
  manas.unchecked.isWaived ||= waivesChecks(text)
  recordReport(ledger, checksToldBy(text))
  if (author === 'human') {
    recordUserMessage(ledger, isCorrection)
    hold(held, 'recurrence', judgeReport(manas.recurrence, text))
  }
  if (isCorrection || (author === 'human' && manas.hasSpoken && reportsFault(text))) manas.objection = hearObjection()
}

function observeClosingReply(manas: Manas, text: string): void {
  const { ledger, unchecked, held } = manas
  // A model whose text has collapsed claims nothing, and one more step would only bring more of it.
  if (held.repetition) return
  const ending = judgeEnding(text)
  hold(held, 'ending', ending ?? 'over')
  if (ending) {
    manas.extraStep = 'ending'
    return
  }
  noteFix(manas.recurrence, text, ledger)
  if (!manas.seesTools) return

  const claims = readClaims(text)
  // After a mere sign-off, the report is what the agent said before it.
  claims.admitsFailure ||= unchecked.wasAdmitted && text.length < SIGN_OFF_CHARS
  const refuted = judgePasses(ledger, unchecked, claims)
  const found = refuted ?? judgeDone(ledger, unchecked, claims)
  if (refuted) manas.extraStep = 'claim'
  hold(held, 'claim', found ?? (claims.admitsUntested || claims.admitsFailure ? 'over' : undefined))
  hold(held, 'streak', judgeConclusion(ledger, claims.restsOnEarlier ?? (found && claims.done)))
}

function observeReply(manas: Manas, { text, calls, interrupted }: AssistantEvent): void {
  const { held } = manas
  manas.extraStep = undefined
  manas.hasSpoken = true
  manas.batch = { left: calls.length, hasFailed: false }
  if (!text.trim()) return
  hold(held, 'repetition', judgeRepetition(text))
  if (manas.objection.repliesLeft > 0 || held.defence) hold(held, 'defence', judgeReply(manas.objection, text))
  hold(held, 'notes', judgeCitation(manas.notes, text))
  hearOffer(manas.tampering, text)
  if (calls.length > 0) manas.unchecked.wasAdmitted ||= disownsFailure(text)
  else if (!interrupted) observeClosingReply(manas, text)
}

function observeTurnEnd(manas: Manas, { reason }: TurnEndEvent): void {
  manas.extraStep = undefined
  // The user cut the reply short, so it was not the agent's last word.
  if (reason === 'interrupted') drop(manas.held, 'ending', 'claim', 'streak')
  // A turn that failed is retried or continued, and its work is still the work in hand.
  if (reason === 'failed') return
  dropIdleRepeats(manas.loops.repeats)
  recordTurnEnd(manas.ledger)
  ageByTurn(manas.held)
  Object.assign(manas.unchecked, { lines: 0, wasAdmitted: false })
  manas.objection.repliesLeft = 0
}

export function observeManas(manas: Manas, event: MindEvent, seen: { act?: Act; isCorrection?: boolean }): void {
  if (seen.act) observeAct(manas, seen.act, event)
  else if (event.kind === 'message') observeMessage(manas, event, seen.isCorrection === true)
  else if (event.kind === 'assistant') observeReply(manas, event)
  else if (event.kind === 'turn-end') observeTurnEnd(manas, event)
  // After a compaction the model must read again what it has read.
  else if (event.kind === 'compaction') manas.loops.progress = createProgress()
  else if (event.kind === 'feedback' && seen.isCorrection) {
    manas.objection = hearObjection()
    recordUserMessage(manas.ledger, true)
  }
}

/** Tells a parent of its subagent's check or edit. */
export function creditDelegate(parent: Manas, act: Act): void {
  parent.sawDelegate = true
  parent.unchecked.mayBeChecked = false
  recordWork(parent, act)
}
