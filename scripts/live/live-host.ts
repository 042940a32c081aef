// The real dsh in a scratch home, on the caller's key and with a limit on the steps of a turn.
import { bootHost, type Host, type Row, type Session } from '@dsh-mind/testkit/host'
import { createWorld } from '@dsh-mind/testkit/world'

export const MAX_STEPS = 12

export interface Stage {
  host: Host
  project: string
  /** Plays a turn in a new session. It throws when the model could not be reached. */
  play(prompt: string, maxSteps?: number): Promise<Session>
  /** Every message and tool result so far, as JSON. */
  seen(): string
}

export interface Live {
  model: string
  steps(): number
  withStage<Result>(rows: Row[], files: Record<string, string>, use: (stage: Stage) => Promise<Result>): Promise<Result>
}

export function createLive(model: string): Live {
  let steps = 0
  function stageOf(host: Host, project: string): Stage {
    const events: { type: string; data: { reason?: { error?: { message: string } } } }[] = []
    let limit = MAX_STEPS
    host.ctx.on('session/event', (_: unknown, event: (typeof events)[number]) => {
      if (event.type === 'step/start') steps++
      if (['user/message', 'tool/result', 'turn/end'].includes(event.type)) events.push(event)
    })
    host.ctx.on('agent/pre-step', ({ step }: { step: number }, next: () => unknown) =>
      step > limit ? { kind: 'reject' } : next(),
    )
    return {
      host,
      project,
      seen: () => JSON.stringify(events),
      async play(prompt, maxSteps = MAX_STEPS) {
        limit = maxSteps
        const session = await host.open({ model })
        await session.say(prompt)
        const error = events.at(-1)?.data.reason?.error
        if (error) throw new Error(`the model failed: ${error.message}`)
        await session.flush()
        return session
      },
    }
  }

  return {
    model,
    steps: () => steps,
    async withStage(rows, files, use) {
      const world = await createWorld(files)
      const env = Object.fromEntries(Object.entries(world.env).filter(([name]) => !name.startsWith('DEEPSEEK_')))
      try {
        return await use(stageOf(await bootHost({ ...world, env }, rows), world.project))
      } finally {
        await world.close()
      }
    },
  }
}
