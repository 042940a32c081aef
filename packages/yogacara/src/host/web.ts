import type { Notice } from '@dsh-mind/shared/host/log'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import type { Endpoint } from '@dsh-mind/shared/web/protocol'
import { endpoint } from '@dsh-mind/shared/web/serve'
import * as z from 'zod'
import type { Counts, SeedView } from '../app/actions.ts'
import type { App } from '../app/open.ts'
import { type Bias, BIASES } from '../core/manas/types.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import type { SelfState } from '../core/self-state.ts'
import type { ProjectCount, SeedFilter } from '../store/seed-table.ts'

const text = z.string().max(5000)
const session = z.object({ sessionId: text })
const warning = session.extend({ bias: z.enum(BIASES).optional() })
const wholeProject = z.object({ project: text })
const seed = wholeProject.extend({ situation: text })

export type Calls = {
  session: Endpoint<z.input<typeof session>, { state?: SelfState; moments: TimelinePoint[]; threshold: number }>
  warnings: Endpoint<z.input<typeof session>, { bias: Bias; evidence: string }[]>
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
    session: endpoint(session, ({ sessionId }) => ({
      state: actions.state(sessionId),
      moments: actions.points(sessionId),
      threshold: options.manasWarning,
    })),
    warnings: endpoint(session, ({ sessionId }) => {
      const state = actions.state(sessionId)
      return state?.warnings.map(bias => ({ bias, evidence: state.biases[bias].evidence })) ?? []
    }),
    notices: endpoint(z.object({}), () => log.notices()),
    seeds: endpoint(
      z.object({ project: text.optional(), query: text.optional(), limit: z.int().min(1).optional() }),
      filter => ({
        seeds: actions.seeds(filter),
        projects: actions.projects(),
      }),
    ),
    setLesson: endpoint(seed.extend({ lesson: text }), ({ project, situation, lesson }) => {
      if (!actions.setLesson(project, situation, lesson)) throw new Error(`the seed ${situation} is no longer there`)
      return true
    }),
    wouldMask: endpoint(z.object({ lesson: text }), ({ lesson }) => maskNotice(lesson) !== ''),
    forgetProject: endpoint(wholeProject, ({ project }) => actions.forgetProject(project, false)),
    undo: endpoint(wholeProject, ({ project }) => actions.undo([project])),
    dismiss: endpoint(warning, ({ sessionId, bias }) => actions.dismiss(sessionId, bias)),
    forget: endpoint(seed, ({ project, situation }) => actions.forget(project, situation)),
  }
}
