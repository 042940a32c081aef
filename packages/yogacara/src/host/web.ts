import type { Notice } from '@dsh-mind/shared/host/log'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import type { Endpoint } from '@dsh-mind/shared/web/protocol'
import { endpoint } from '@dsh-mind/shared/web/serve'
import { PhraseError, render } from '@dsh-mind/shared/messages/phrase'
import * as z from 'zod'
import type { Counts, SeedView } from '../app/actions.ts'
import type { App } from '../app/open.ts'
import { type Bias, BIASES } from '../core/manas/types.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import type { SessionView } from '../app/session-view.ts'
import type { ProjectCount, SeedFilter } from '../store/seed-table.ts'
import { say } from '../messages/replies.ts'

const text = z.string().max(5000)
const session = z.object({ sessionId: text })
const warning = session.extend({ bias: z.enum(BIASES).optional() })
const wholeProject = z.object({ project: text })
const seed = wholeProject.extend({ situation: text })

export type Calls = {
  session: Endpoint<z.input<typeof session>, { state?: SessionView; moments: TimelinePoint[]; threshold: number }>
  warnings: Endpoint<z.input<typeof session>, { bias: Bias; title: string; evidence: string }[]>
  notices: Endpoint<object, Notice[]>
  seeds: Endpoint<SeedFilter, { seeds: SeedView[]; projects: ProjectCount[] }>
  setLesson: Endpoint<z.input<typeof seed> & { lesson: string }, boolean>
  wouldMask: Endpoint<{ lesson: string }, boolean>
  forget: Endpoint<z.input<typeof seed>, boolean>
  forgetProject: Endpoint<z.input<typeof wholeProject>, Counts>
  undo: Endpoint<z.input<typeof wholeProject>, Counts>
  dismiss: Endpoint<z.input<typeof warning>, Bias[]>
}

/** What the browser half may ask. */
export function createCalls({ actions, log, options }: App): Calls {
  return {
    session: endpoint(session, ({ sessionId }, _, language) => ({
      state: actions.view(sessionId, language),
      moments: actions.points(sessionId, language),
      threshold: options.manasWarning,
    })),
    warnings: endpoint(session, ({ sessionId }, _, language) => {
      if (!actions.state(sessionId)?.warnings.length) return []
      const view = actions.view(sessionId, language)
      return (
        view?.warnings.map(bias => ({ bias, title: view.titles[bias], evidence: view.biases[bias].evidence })) ?? []
      )
    }),
    notices: endpoint(z.object({}), (_input, _signal, language) => log.notices(language)),
    seeds: endpoint(
      z.object({ project: text.optional(), query: text.optional(), limit: z.int().min(1).optional() }),
      filter => ({
        seeds: actions.seeds(filter),
        projects: actions.projects(),
      }),
    ),
    setLesson: endpoint(seed.extend({ lesson: text }), ({ project, situation, lesson }) => {
      if (!actions.setLesson(project, situation, lesson)) throw new PhraseError(say.seedGone({ situation }))
      return true
    }),
    wouldMask: endpoint(z.object({ lesson: text }), ({ lesson }) => render(maskNotice(lesson)) !== ''),
    forgetProject: endpoint(wholeProject, ({ project }) => actions.forgetProject(project, false)),
    undo: endpoint(wholeProject, ({ project }) => actions.undo([project])),
    dismiss: endpoint(warning, ({ sessionId, bias }) => actions.dismiss(sessionId, bias)),
    forget: endpoint(seed, ({ project, situation }) => actions.forget(project, situation)),
  }
}
