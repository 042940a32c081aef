import { readCall } from '@dsh-mind/shared/events/tool-call'
import { createMind } from '../../src/core/mind.ts'
import { applyEvent } from '../../src/core/apply-event.ts'
import { currentBlock } from '../../src/core/report/block.ts'
import { createScratchStorehouse } from '../../src/core/lessons/scratch.ts'
import { describeMind } from '../../src/core/self-state.ts'
import { appraise, appraiseInput, imprintOf, transform } from '../../src/core/self-tools.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'

export const NOON = Date.UTC(2030, 0, 10, 12)
export const DAY = 86_400_000

const RESULT = { kind: 'tool', callId: 'c', output: '', isError: false, timedOut: false, denied: false, nested: false }

export const result = (name: string, args: object, more: object = {}) => ({
  ...RESULT,
  name,
  args,
  call: readCall(name, args),
  ...more,
})
export const ran = (command: string, output = '', exitCode = 0) => result('bash', { command }, { output, exitCode })
export const read = (path: string, output = `1: // ${path}`) => result('read', { file_path: path }, { output })
export const edit = (path: string, text = 'b') => result('edit', { file_path: path, old_string: 'a', new_string: text })
export const fails = (error = 'assert 1 == 2') => ran('pytest -q', `E   AssertionError: ${error}\n1 failed`, 1)
export const passes = () => ran('pytest -q', '3 passed')
export const says = (text: string) => ({ kind: 'assistant', id: 'a', text, calls: [], interrupted: false })
export const user = (text: string) => ({ kind: 'message', id: 'u', author: 'human', text })
export const turnEnd = { kind: 'turn-end', turn: 1, reason: 'completed' }
export const repeated = <T>(times: number, make: (n: number) => T) => Array.from({ length: times }, (_, n) => make(n))

/** The core alone, on a clock that the test moves. */
export function coreSession(
  options: object = {},
  storehouse = createScratchStorehouse(DEFAULT_SETTINGS.seedHalfLifeMs),
) {
  const settings = { ...DEFAULT_SETTINGS, ...options }
  const deps = { settings, storehouse, utcOffsetMs: 0 }
  const session = {
    mind: createMind(settings, '/project'),
    deps,
    now: NOON,
    state: () => describeMind(session.mind, session.now, deps),
    play(...events: any[]) {
      for (const event of events.flat()) {
        applyEvent(session.mind, { seq: 0, time: session.now, ...event }, deps)
        session.mind.block = currentBlock(session.mind, session.now, deps)
      }
      return session.state()
    },
    commit: (affliction: string, practice?: string) =>
      transform(session.mind, { affliction, practice }, session.now, settings),
    appraise(given: object) {
      const input = appraiseInput.parse({ gate: 'eye', situation: 'topic', outcome: 'neutral', ...given })
      const imprint = imprintOf(session.mind, input, session.now, storehouse)
      storehouse.imprint(imprint)
      appraise(session.mind, input, imprint, deps)
      return session.state()
    },
    /** Another session of the same project. */
    next: () => coreSession(options, storehouse),
  }
  return session
}
