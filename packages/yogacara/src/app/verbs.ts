// The verbs of `/self` and of `dsh-yogacara`.
import { projectOf } from '@dsh-mind/shared/project/project'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { moveVerb } from '@dsh-mind/shared/verbs/move-verb'
import { quoteTyped, unquoted } from '@dsh-mind/shared/verbs/typed-input'
import type { Input, Origin, Reply, VerbTable } from '@dsh-mind/shared/verbs/verb'
import { BIASES } from '../core/manas/types.ts'
import { BIAS_NAMES } from '../core/names.ts'
import { statusLines } from '../core/report/status.ts'
import { findAffliction } from '../core/turning.ts'
import { UNDO_DAYS } from '../store/forgotten-table.ts'
import { EVERY_PROJECT } from '../store/seed-table.ts'
import { type Counts, type SeedView } from './actions.ts'
import type { App } from './open.ts'

const LISTED_SEEDS = 30

const counted = (count: number, noun = 'seed'): string => `${count} ${noun}${count === 1 ? '' : 's'}`

const withLessons = ({ lessons }: Counts): string => `, with ${counted(lessons, 'lesson')}`

const noSuchSeed = (situation: string, { command }: Origin): Error =>
  new Error(`there is no seed ${quoteTyped(situation)} in this project; ${command} seeds lists them`)

function status(_: Input, { actions, log }: App, { session }: Origin): Reply {
  const state = session && actions.state(session.id)
  const lines = state ? statusLines(state) : ['Nothing has happened in this session yet.']
  return [...log.notices().map(({ text }) => `Notice: ${text}`), ...lines].join('\n')
}

function dismiss({ text }: Input, { actions }: App, { session }: Origin): Reply {
  const bias = BIASES.find(each => each === findAffliction(text))
  if (text && !bias)
    throw new Error(`${quoteTyped(text)} is not one of ${BIASES.map(each => BIAS_NAMES[each].english).join(', ')}`)
  const names = (session ? actions.dismiss(session.id, bias) : []).map(each => BIAS_NAMES[each].english)
  if (names.length === 0) return `There is no ${bias ? `${BIAS_NAMES[bias].english} ` : ''}warning to dismiss.`
  return `Dismissed ${names.join(' and ')} for this session. A warning about something else can still come.`
}

function seedLine({ project, situation, count, potency, valence, lesson }: SeedView): string {
  const origin = project === EVERY_PROJECT ? ' (imported)' : ''
  return `${situation} ×${count}, potency ${potency}, valence ${valence}${origin}${lesson ? ` — ${lesson}` : ''}`
}

function listSeeds({ text }: Input, { actions }: App, origin: Origin): Reply {
  const query = unquoted(text)
  const project = projectOf(origin.folder())
  const seeds = [project, EVERY_PROJECT]
    .flatMap(each => actions.seeds({ project: each, query }))
    .sort((a, b) => Number(b.lesson !== undefined) - Number(a.lesson !== undefined))
  const lines = seeds.slice(0, LISTED_SEEDS).map(seedLine)
  if (seeds.length > LISTED_SEEDS)
    lines.push(`…and ${seeds.length - LISTED_SEEDS} more; narrow it with ${origin.command} seeds TEXT`)
  const heading = `${counted(seeds.length)} in ${project}${query && ` matching "${query}"`}`
  return { text: [heading, ...lines].join('\n'), json: seeds }
}

function setLesson({ text }: Input, { actions }: App, origin: Origin): Reply {
  // A command may hold an equals sign of its own, as in `CI=1 npm test`, so one with spaces around it comes first.
  const [, typed, lesson = ''] = /^(.+?)\s=(?:\s+|$)(.*)$/s.exec(text) ?? /^([^=]+)=(.*)$/s.exec(text) ?? []
  if (!typed)
    throw new Error(`write it as ${origin.command} lesson SITUATION = TEXT; with no text, the lesson is removed`)
  const named = actions.seedsNamed(unquoted(typed.trim()), origin.folder())
  const seed = lesson.trim() ? named[0] : (named.find(each => each.lesson) ?? named[0])
  if (!seed || !actions.setLesson(seed.project, seed.situation, lesson.trim())) throw noSuchSeed(typed.trim(), origin)
  const done = `${lesson.trim() ? 'Saved' : 'Removed'} the lesson of ${seed.situation}`
  return [done, maskNotice(lesson)].filter(Boolean).join('. ')
}

function forgetProject({ flags }: Input, { actions }: App, { command, ...origin }: Origin): Reply {
  const project = flags.all ? projectOf(origin.folder()) : EVERY_PROJECT
  const counts = actions.forgetProject(project, flags.permanent === true)
  const whose = flags.all ? `of ${project}` : 'imported from the public plugin'
  const done = `Forgot ${counted(counts.seeds)} ${whose}${withLessons(counts)}`
  if (flags.permanent) return `${done}. No copy is kept.`
  const erase = `${command} forget --${flags.all ? 'all' : 'imported'} --permanent`
  return counts.seeds === 0
    ? done
    : `${done}. ${command} undo brings them back for ${UNDO_DAYS} days, and ${erase} erases that copy.`
}

function forget(input: Input, app: App, origin: Origin): Reply {
  const { text, flags } = input
  const isWhole = flags.all ?? flags.imported
  if (Boolean(text) === Boolean(isWhole) || (flags.all && flags.imported))
    throw new Error(`say which seed: ${origin.command} forget SITUATION, or ${origin.command} forget --all`)
  if (isWhole) return forgetProject(input, app, origin)
  const named = app.actions.seedsNamed(unquoted(text), origin.folder())
  const seeds = named.filter(({ situation }) => situation === text || named[0]?.situation !== text)
  if (seeds.length === 0) throw noSuchSeed(text, origin)
  for (const { project, situation } of seeds) app.actions.forget(project, situation)
  return `Forgot ${[...new Set(seeds.map(({ situation }) => situation))].join(', ')}`
}

function undo(_: Input, { actions }: App, origin: Origin): Reply {
  const counts = actions.undo([projectOf(origin.folder()), EVERY_PROJECT])
  if (counts.seeds > 0) return `Brought back ${counted(counts.seeds)}${withLessons(counts)}`
  throw new Error(`there is nothing to undo: only a forget --all or --imported of the last ${UNDO_DAYS} days can be`)
}

function trim(_: Input, { actions, options }: App, origin: Origin): Reply {
  const project = projectOf(origin.folder())
  const counts = actions.trim(project)
  return `Dropped ${counted(counts.seeds)}${withLessons(counts)}; ${project} now keeps ${options.maxSeeds} at most`
}

const move = moveVerb<App>('seeds', ({ from, to }, { actions }) => {
  const counts = actions.move(from, to)
  if (counts.seeds > 0) return `Moved ${counted(counts.seeds)}${withLessons(counts)}, from ${from[0]} to ${to}`
  const known = actions.projects().flatMap(({ project }) => project || [])
  throw new Error(`no seed is stored under ${from[0]}; the projects are: ${known.join(', ') || 'none'}`)
})

export const VERBS: VerbTable<App> = {
  command: 'self',
  bin: 'dsh-yogacara',
  description: "Show the agent's computed state and its seeds",
  defaultVerb: 'status',
  json: true,
  verbs: [
    { name: 'status', description: "show this session's state and warnings", only: 'command', run: status },
    {
      name: 'dismiss',
      usage: '[bias]',
      description: 'clear a wrong warning for this session',
      only: 'command',
      run: dismiss,
    },
    { name: 'seeds', usage: '[text]', description: "list this project's seeds", takesText: true, run: listSeeds },
    {
      name: 'lesson',
      usage: '<situation> = <text>',
      description: 'set a lesson; with no text, remove it',
      takesText: true,
      userOnly: true,
      run: setLesson,
    },
    {
      name: 'forget',
      usage: '[situation]',
      description: 'forget a seed and its lesson',
      flags: {
        all: { description: 'every seed of this project' },
        permanent: { description: 'keep no copy for undo' },
        imported: { description: 'every seed imported from the public plugin' },
      },
      takesText: true,
      userOnly: true,
      run: forget,
    },
    { name: 'undo', description: 'bring back what the last forget --all took', userOnly: true, run: undo },
    { name: 'trim', description: "drop this project's weakest seeds, down to maxSeeds", userOnly: true, run: trim },
    move,
  ],
}
