// Denies the calls that a habit's guard matches, and counts what came of it.
import path from 'node:path'
import type { CallInfo, MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import { spellingOnDisk } from '@dsh-mind/shared/project/folder-name'
import { checkoutOf, projectOf } from '@dsh-mind/shared/project/project'
import { allCommandsOf, invocationsOf } from '@dsh-mind/shared/shell/commands'
import type { Command } from '@dsh-mind/shared/shell/types'
import { pathFrom } from '@dsh-mind/shared/shell/words'
import { expandHome } from '@dsh-mind/shared/storage/paths'
import QuickLRU from 'quick-lru'
import { type CommandMatcher, commandMatcher, denialText, namesOf, pathMatcher } from '../core/guards.ts'
import { byId } from '../core/habits.ts'
import type { Habit } from '../core/types.ts'
import type { Deps } from './deps.ts'

const IGNORES_CASE = process.platform !== 'linux'

export interface Guards {
  applyEvent(session: SessionInfo, event: MindEvent): void
  reasonAgainst(this: void, session: SessionInfo, call: CallInfo, callId: string): string | undefined
}

interface Index {
  byProgram: Map<string, (CommandMatcher & { habit: Habit })[]>
  paths: { habit: Habit; glob: RegExp; isAbsolute: boolean }[]
}

/** `target` is the command or the file, so a call with another description or other content is the same call. */
interface Hit {
  habit: Habit
  target: string
}

interface Turn {
  /** The ids of the calls in the model's latest reply. */
  step: string[]
  /** By habit and target. */
  denials: Map<string, { callId: string; wasRepeated: boolean }>
}

const withSlashes = (file: string): string => file.replaceAll('\\', '/')

/** A moved file changes at both of its places. */
const filesOf = ({ changes, removes }: Pick<CallInfo | Command, 'changes' | 'removes'>): string[] =>
  [...changes.flatMap(change => [change.path, change.from]), ...removes].filter(file => file !== undefined)

const changedFiles = (call: CallInfo): string[] =>
  call.shell
    ? allCommandsOf(call.shell).flatMap(command => filesOf(command).map(file => pathFrom(command.folder, file)))
    : filesOf(call)

/** A file's full path as typed and behind its links, and those relative to the project's checkouts that hold it. */
function spellingsOf(file: string, session: SessionInfo): Record<'absolute' | 'relative', string[]> {
  const absolute = [...new Set([file, spellingOnDisk(file)])]
  const own = absolute.map(each => path.dirname(each)).filter(folder => projectOf(folder) === projectOf(session.cwd))
  const roots = new Set([session.cwd, ...own].map(folder => checkoutOf(folder)))
  const relative = [...roots].flatMap(root => absolute.map(each => path.relative(root, each))).map(withSlashes)
  return {
    absolute: absolute.map(withSlashes),
    relative: relative.filter(each => !/^(?:\.\.(?:\/|$)|[a-z]:)/i.test(each)),
  }
}

function hitsOf({ byProgram, paths }: Index, session: SessionInfo, call: CallInfo): Hit[] {
  const hits: Hit[] = []
  for (const invocation of call.shell && byProgram.size > 0 ? invocationsOf(call.shell) : []) {
    for (const name of namesOf(invocation)) {
      for (const guard of byProgram.get(name) ?? [])
        if (guard.takes(invocation.args))
          hits.push({ habit: guard.habit, target: [name, ...invocation.args].join(' ') })
    }
  }
  for (const typed of paths.length > 0 ? new Set(changedFiles(call)) : []) {
    const folder = session.folder ?? session.cwd ?? '.'
    const file = path.resolve(folder, typed.startsWith('~') ? expandHome(withSlashes(typed)) : withSlashes(typed))
    const { absolute, relative } = spellingsOf(file, session)
    for (const { habit, glob, isAbsolute } of paths)
      if ((isAbsolute ? absolute : relative).some(each => glob.test(each))) hits.push({ habit, target: file })
  }
  return hits
}

export function createGuards({ store, delivery, log }: Deps): Guards {
  const indexes = new WeakMap<Habit[], Index>()
  const globs = new QuickLRU<string, RegExp>({ maxSize: 2000 })
  const turns = new WeakMap<SessionInfo, Turn>()

  function indexOf(habits: Habit[]): Index {
    const known = indexes.get(habits)
    if (known) return known
    const commands = habits.flatMap(habit =>
      habit.guard?.command ? { habit, ...commandMatcher(habit.guard.command) } : [],
    )
    const paths = habits.flatMap(habit => {
      const typed = habit.guard?.path?.replace(/^~(?=[\\/])/, expandHome)
      if (!typed) return []
      const glob = globs.get(typed) ?? pathMatcher(typed, IGNORES_CASE)
      globs.set(typed, glob)
      const isAbsolute = path.win32.isAbsolute(typed)
      // A leading slash may also mean the project's root, as in .gitignore.
      const fromRoot = typed.startsWith('/')
        ? [{ habit, glob: pathMatcher(`.${typed}`, IGNORES_CASE), isAbsolute: false }]
        : []
      return [{ habit, glob, isAbsolute }, ...fromRoot]
    })
    const index = { byProgram: Map.groupBy(commands, guard => guard.program), paths }
    indexes.set(habits, index)
    return index
  }

  function turnOf(session: SessionInfo): Turn {
    const turn = turns.get(session) ?? { step: [], denials: new Map() }
    turns.set(session, turn)
    return turn
  }

  /** A store that cannot be written costs the count, and does not change the decision. */
  function count(hits: Hit[], field: 'guardStops' | 'guardOverrides'): void {
    if (hits.length === 0) return
    log.guard('counting a guarded call', () =>
      store.update(state => {
        for (const id of new Set(hits.map(hit => hit.habit.id))) {
          const habit = byId(state, id)
          if (habit) habit[field] = (habit[field] ?? 0) + 1
        }
      }),
    )
  }

  return {
    applyEvent(session, event) {
      if (event.kind === 'turn-start') turns.delete(session)
      if (event.kind === 'assistant') turnOf(session).step = event.calls.map(call => call.callId)
    },
    reasonAgainst(session, call, callId) {
      if (!call.shell && call.changes.length + call.removes.length === 0) return undefined
      const hits = hitsOf(indexOf(delivery.inForce(projectOf(session.cwd))), session, call)
      if (hits.length === 0) return undefined
      const { step, denials } = turnOf(session)
      const keyOf = ({ habit, target }: Hit): string => `${habit.id} ${target}`
      const stopping = hits.filter(hit => {
        const earlier = denials.get(keyOf(hit))
        // Of two calls in one reply, the second was made before the model read the denial of the first.
        return hit.habit.guard?.strict || !earlier || (step.includes(earlier.callId) && step.includes(callId))
      })
      if (stopping.length === 0) {
        count(
          hits.filter(hit => !denials.get(keyOf(hit))?.wasRepeated),
          'guardOverrides',
        )
        for (const hit of hits) denials.set(keyOf(hit), { callId: '', wasRepeated: true })
        return undefined
      }
      for (const hit of stopping) denials.set(keyOf(hit), { callId, wasRepeated: false })
      count(stopping, 'guardStops')
      const rules = [...new Set(stopping.map(({ habit }) => habit.habit))]
      return denialText(
        rules,
        stopping.some(({ habit }) => habit.guard?.strict),
      )
    },
  }
}
