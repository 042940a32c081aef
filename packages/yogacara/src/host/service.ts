// `ctx.citta`. Other plugins call in plain JavaScript, so arguments are checked here.
import * as z from 'zod'
import type { Citta } from '../app/actions.ts'

const seedFilter = z.object({ project: z.string(), query: z.string(), limit: z.int().min(0) }).partial()

function checked<Value>(schema: z.ZodType<Value>, name: string, value: unknown): Value {
  const result = schema.safeParse(value)
  if (!result.success) throw new TypeError(`citta: bad ${name}: ${z.prettifyError(result.error)}`)
  return result.data
}

const text = (name: string, value: unknown): string => checked(z.string(), name, value)

export const createCitta = (actions: Citta): Citta => ({
  state: sessionId => actions.state(text('sessionId', sessionId)),
  seeds: (filter = {}) => actions.seeds(checked(seedFilter, 'filter', filter)),
  setLesson: (project, situation, lesson) =>
    actions.setLesson(text('project', project), text('situation', situation), text('lesson', lesson)),
  forget: (project, situation) => actions.forget(text('project', project), text('situation', situation)),
  forgetAll: project => actions.forgetAll(text('project', project)),
})
