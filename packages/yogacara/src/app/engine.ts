import type { MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import type { Log } from '@dsh-mind/shared/host/log'
import type { Act } from '../core/calls/types.ts'
import { applyEvent, applyDelegatedAct } from '../core/apply-event.ts'
import { appraisalReply, recallReply, seedsAbout } from '../core/report/answers.ts'
import { currentBlock, reflection, unsentWarnings } from '../core/report/block.ts'
import { mustStop, takeExtraStep } from '../core/interventions.ts'
import { isRunaway, RUNAWAY_STEPS } from '../core/mind.ts'
import type { Seed } from '../core/lessons/seed.ts'
import { type Appraisal, appraise, type Commitment, imprintOf, transform } from '../core/self-tools.ts'
import { resolveSituation, situationsMeantBy } from '../core/lessons/typed-situation.ts'
import type { Alaya } from '../store/alaya.ts'
import type { LiveSessions, Session } from './live-sessions.ts'
import { EVERY_PROJECT, listSeeds } from '../store/seed-table.ts'
import { sentBlock } from '../core/sent.ts'
import { evidenceText } from '../messages/causes.ts'
import { say } from '../messages/replies.ts'

/** What the host's hooks and the model's tools call. */
export interface Engine {
  receive(info: SessionInfo, event: MindEvent): void
  release(info: SessionInfo): void
  block(info: SessionInfo): string
  extraStep(info: SessionInfo): string | undefined
  /** Whether `stopAfterSteps` ends the turn here. */
  endsTurn(info: SessionInfo): boolean
  reflect(info: SessionInfo, situation?: string): string
  recall(info: SessionInfo, situation: string | undefined, limit: number): string
  transform(info: SessionInfo, commitment: Commitment): string
  appraise(info: SessionInfo, appraisal: Appraisal): string
}

export function clearRunawayNotices(log: Log, sessionId: string): void {
  log.resolve(`runaway:${sessionId}`)
  log.resolve(`stopped:${sessionId}`)
}

export function createEngine(sessions: LiveSessions, alaya: Alaya, log: Log): Engine {
  function reportRunaway({ id, mind, deps: { settings } }: Session): void {
    if (!mind.interventions.loopSteps) clearRunawayNotices(log, id)
    if (!isRunaway(mind)) return
    const isAsked = settings.promptSection && settings.awareness !== 'silent'
    const evidence = evidenceText(mind.readings.view)
    log.notice(
      `runaway:${id}`,
      say.runaway({ steps: RUNAWAY_STEPS, id, evidence, asked: isAsked ? say.askedToStop() : '' }),
    )
  }

  function tellDelegators(session: Session, act: Act): void {
    const delegator = sessions.loaded(session.delegatorId)
    if (!delegator) return
    applyDelegatedAct(delegator.mind, act)
    delegator.wasPaused ||= session.wasPaused
    sessions.changed(delegator)
    tellDelegators(delegator, act)
  }

  function seedsFor({ mind, deps: { storehouse } }: Session, typed: string | undefined): Seed[] {
    return typed ? seedsAbout(resolveSituation(typed, mind.acts, storehouse), storehouse) : []
  }

  return {
    receive(info, event) {
      // A slash command is no work of the agent's, and must not make a session that has had none count as seen.
      if (event.kind === 'command') return
      if (event.kind === 'turn-start') alaya.refresh()
      const session = sessions.open(info)
      const { act, point } = applyEvent(session.mind, event, session.deps)
      sessions.changed(session, point)
      reportRunaway(session)
      if (act) tellDelegators(session, act)
      if (event.kind === 'turn-end') sessions.save()
    },
    release({ id }) {
      clearRunawayNotices(log, id)
      sessions.release(id)
    },
    block(info) {
      const session = sessions.open(info)
      const { mind, deps } = session
      const before = mind.block.text
      const { text } = (mind.block = currentBlock(mind, Date.now(), deps))
      // A step that `stopAfterSteps` is about to refuse sends nothing.
      if (text && text !== before && !mustStop(mind, deps.settings))
        sessions.noteSent(session, sentBlock(text, unsentWarnings(mind, deps.settings).length > 0, Date.now()))
      return text
    },
    extraStep(info) {
      const session = sessions.open(info)
      const text = takeExtraStep(session.mind, session.deps.settings)
      if (text) sessions.noteSent(session, { kind: 'extra-step', at: Date.now(), text })
      return text
    },
    endsTurn(info) {
      const { id, mind, deps } = sessions.open(info)
      if (!mustStop(mind, deps.settings)) return false
      log.notice(
        `stopped:${id}`,
        say.endedTurn({ id, steps: deps.settings.stopAfterSteps, evidence: evidenceText(mind.readings.view) }),
      )
      return true
    },
    reflect(info, situation) {
      const session = sessions.open(info)
      return reflection(session.mind, seedsFor(session, situation), Date.now(), session.deps)
    },
    recall(info, situation, limit) {
      const session = sessions.open(info)
      sessions.save()
      const keys = situationsMeantBy(situation ?? '', session.mind.acts)
      const matching = [session.project, EVERY_PROJECT]
        .flatMap(
          project => alaya.peek(connection => listSeeds(connection, { project, query: situation, limit }, keys)) ?? [],
        )
        .sort((a, b) => Number(b.lesson !== undefined) - Number(a.lesson !== undefined))
      return recallReply([...seedsFor(session, situation), ...matching], limit, Date.now(), session.deps)
    },
    transform(info, commitment) {
      const session = sessions.open(info)
      const { reply, point } = transform(session.mind, commitment, Date.now(), session.deps.settings)
      sessions.changed(session, point)
      sessions.save()
      return reply
    },
    appraise(info, appraisal) {
      const session = sessions.open(info)
      const { mind, deps, project } = session
      if (session.isPaused) return 'Not recorded: the user has paused memory for this session. Go on without it.'
      const imprint = imprintOf(mind, appraisal, Date.now(), deps.storehouse)
      try {
        alaya.imprintNow(project, imprint)
      } catch (error) {
        // The cause is for the user, who has had a notice.
        throw new Error('Not recorded: the store cannot be written at the moment. Go on without it.', { cause: error })
      }
      sessions.changed(session, appraise(mind, appraisal, imprint, deps))
      return appraisalReply(imprint, deps.storehouse)
    },
  }
}
