// Denies the calls that a habit's guard matches, and counts what came of it.
import path from 'node:path'
import type { CallInfo, MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import { spellingOnDisk } from '@dsh-mind/shared/project/folder-name'
import { checkoutOf, projectOf } from '@dsh-mind/shared/project/project'
import { allCommandsOf } from '@dsh-mind/shared/shell/commands'
import type { Command, Invocation } from '@dsh-mind/shared/shell/types'
import { pathFrom } from '@dsh-mind/shared/shell/words'
import { expandHome } from '@dsh-mind/shared/storage/paths'
import { clueTest, commandMatcher, denialText, isAskedRunner, pathMatcher } from '../core/guards.ts'
import { byId } from '../core/habits.ts'
import type { Habit } from '../core/types.ts'
import type { Deps } from './deps.ts'
import { doing } from '../messages/faults.ts'

const IGNORES_CASE = process.platform !== 'linux'
/** A relative path that leaves its root, or is on another drive. */
const OUTSIDE = /^(?:\.\.(?:\/|$)|[a-z]:)/i

export interface Guards {
  applyEvent(session: SessionInfo, event: MindEvent): void
  reasonAgainst(this: void, session: SessionInfo, call: CallInfo, callId: string): string | undefined
}

/** A matcher is absent when no guard needs it. */
interface Index {
  mayMatch: (text: string) => boolean
  commands?: (invocation: Invocation) => Habit[]
  paths?: Record<'absolute' | 'relative', (file: string) => Habit[]>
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

function buildIndex(habits: Habit[]): Index {
  const guarding = (kind: 'command' | 'path'): [string, Habit][] =>
    habits.flatMap(habit => (habit.guard?.[kind] ? [[habit.guard[kind], habit]] : []))
  const commands = guarding('command')
  const globs = guarding('path').map(([glob, habit]): [string, Habit] => [
    glob.replace(/^~(?=[\\/])/, expandHome),
    habit,
  ])
  const absolute = globs.filter(([glob]) => path.win32.isAbsolute(glob))
  // A leading slash may also mean the project's root, as in .gitignore.
  const relative = globs.map(([glob, habit]): [string, Habit] => [glob.replace(/^\//, './'), habit])
  return {
    mayMatch: clueTest(habits.flatMap(habit => habit.guard ?? [])),
    commands: commands.length > 0 ? commandMatcher(commands) : undefined,
    paths:
      globs.length > 0
        ? { absolute: pathMatcher(absolute, IGNORES_CASE), relative: pathMatcher(relative, IGNORES_CASE) }
        : undefined,
  }
}

/** Tries a file as typed and behind its links, in full and from the root of each checkout of the project that holds it. */
function habitsGuarding(
  file: string,
  paths: NonNullable<Index['paths']>,
  mayMatch: Index['mayMatch'],
  session: SessionInfo,
): Habit[] {
  return [...new Set([file, spellingOnDisk(file)])].filter(mayMatch).flatMap(full => {
    const folder = path.dirname(full)
    const roots = new Set([checkoutOf(session.cwd)])
    if (projectOf(folder) === projectOf(session.cwd)) roots.add(checkoutOf(folder))
    const inside = [...roots].map(root => withSlashes(path.relative(root, full))).filter(each => !OUTSIDE.test(each))
    return [...paths.absolute(withSlashes(full)), ...inside.flatMap(paths.relative)]
  })
}

function hitsOf({ commands, paths, mayMatch }: Index, session: SessionInfo, call: CallInfo): Hit[] {
  if (call.shell && !mayMatch(`${call.shell.line} ${call.shell.folder ?? ''} ${session.folder ?? session.cwd}`))
    return []
  const hits: Hit[] = []
  if (commands && call.shell) {
    for (const command of allCommandsOf(call.shell)) {
      for (const [depth, invocation] of [...command.wrappers, command].entries()) {
        const outer = command.wrappers.slice(0, depth)
        for (const habit of commands(invocation).filter(each => !outer.some(one => isAskedRunner(one, each.habit))))
          hits.push({ habit, target: [invocation.program, ...invocation.args].join(' ') })
      }
    }
  }
  if (!paths) return hits
  for (const typed of new Set(changedFiles(call).map(withSlashes))) {
    const target = path.resolve(
      session.folder ?? session.cwd ?? '.',
      typed.startsWith('~/') ? expandHome(typed) : typed,
    )
    for (const habit of habitsGuarding(target, paths, mayMatch, session)) hits.push({ habit, target })
  }
  return hits
}

export function createGuards({ store, delivery, log }: Deps): Guards {
  const indexes = new WeakMap<Habit[], Index>()
  const turns = new WeakMap<SessionInfo, Turn>()

  function indexOf(habits: Habit[]): Index {
    const index = indexes.get(habits) ?? buildIndex(habits)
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
    log.guard(doing.counting(), () =>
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
