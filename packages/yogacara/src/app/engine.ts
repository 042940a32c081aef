import type { MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import type { Log } from '@dsh-mind/shared/host/log'
import type { Act } from '../core/calls/types.ts'
import { applyEvent, applyDelegatedAct } from '../core/apply-event.ts'
import { appraisalReply, recallReply, seedsAbout } from '../core/report/answers.ts'
import { currentBlock, reflection } from '../core/report/block.ts'
import { mustStop, takeExtraStep } from '../core/interventions.ts'
import { isRunaway, RUNAWAY_STEPS } from '../core/mind.ts'
import type { Seed } from '../core/lessons/seed.ts'
import { type Appraisal, appraise, type Commitment, imprintOf, transform } from '../core/self-tools.ts'
import { resolveSituation, situationsMeantBy } from '../core/lessons/typed-situation.ts'
import type { Alaya } from '../store/alaya.ts'
import type { LiveSessions, Session } from './live-sessions.ts'
import { EVERY_PROJECT, listSeeds } from '../store/seed-table.ts'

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
    const advice = `${isAsked ? 'The agent was asked to stop and report. ' : ''}Stop the turn, or type /self dismiss there if the warning is wrong`
    log.notice(
      `runaway:${id}`,
      `a warning has stood for ${RUNAWAY_STEPS} steps in session ${id}: ${mind.readings.view.evidence}. ${advice}`,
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
      const { mind, deps } = sessions.open(info)
      mind.block = currentBlock(mind, Date.now(), deps)
      return mind.block.text
    },
    extraStep(info) {
      const { mind, deps } = sessions.open(info)
      return takeExtraStep(mind, deps.settings)
    },
    endsTurn(info) {
      const { id, mind, deps } = sessions.open(info)
      if (!mustStop(mind, deps.settings)) return false
      const cause = `stopAfterSteps is ${deps.settings.stopAfterSteps}, and this warning stood that long`
      log.notice(`stopped:${id}`, `ended the turn in session ${id}, since ${cause}: ${mind.readings.view.evidence}`)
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
