// The verbs of `/self` and of `dsh-yogacara`.
import { projectOf } from '@dsh-mind/shared/storage/paths'
import { quoteTyped } from '@dsh-mind/shared/verbs/typed-input'
import type { Input, Origin, Reply, VerbTable } from '@dsh-mind/shared/verbs/verb'
import { statusLines } from '../core/report/status.ts'
import { EVERY_PROJECT } from '../store/seed-table.ts'
import type { SeedView } from './actions.ts'
import type { App } from './open.ts'

const LISTED_SEEDS = 30

const counted = (count: number): string => `${count} seed${count === 1 ? '' : 's'}`

const noSuchSeed = (situation: string, { command }: Origin): Error =>
  new Error(`there is no seed ${quoteTyped(situation)} in this project; ${command} seeds lists them`)

function status(_: Input, { actions, log }: App, { session }: Origin): Reply {
  const state = session && actions.state(session.id)
  const lines = state ? statusLines(state) : ['Nothing has happened in this session yet.']
  return [...log.notices().map(({ text }) => `Notice: ${text}`), ...lines].join('\n')
}

function seedLine({ project, situation, count, potency, valence, lesson }: SeedView): string {
  const origin = project === EVERY_PROJECT ? ' (imported)' : ''
  return `${situation} ×${count}, potency ${potency}, valence ${valence}${origin}${lesson ? ` — ${lesson}` : ''}`
}

function listSeeds({ text: query }: Input, { actions }: App, origin: Origin): Reply {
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
  const at = text.indexOf('=')
  if (at < 1)
    throw new Error(`write it as ${origin.command} lesson SITUATION = TEXT; with no text, the lesson is removed`)
  const [situation, lesson] = [text.slice(0, at).trim(), text.slice(at + 1).trim()]
  if (![projectOf(origin.folder()), EVERY_PROJECT].some(each => actions.setLesson(each, situation, lesson)))
    throw noSuchSeed(situation, origin)
  return `${lesson ? 'Saved' : 'Removed'} the lesson of ${situation}`
}

function forget({ text: situation, flags }: Input, { actions }: App, origin: Origin): Reply {
  const project = projectOf(origin.folder())
  if (situation) {
    if ([project, EVERY_PROJECT].filter(each => actions.forget(each, situation)).length > 0)
      return `Forgot ${situation}`
    throw noSuchSeed(situation, origin)
  }
  if (flags.all) return `Forgot ${counted(actions.forgetAll(project))} of ${project}`
  if (flags.imported) return `Forgot ${counted(actions.forgetAll(EVERY_PROJECT))} imported from the public plugin`
  throw new Error(`say which seed: ${origin.command} forget SITUATION, or ${origin.command} forget --all`)
}

export const VERBS: VerbTable<App> = {
  command: 'self',
  bin: 'dsh-yogacara',
  description: "Show the agent's computed state and its seeds",
  defaultVerb: 'status',
  json: true,
  verbs: [
    { name: 'status', description: "show this session's state and warnings", only: 'command', run: status },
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
        imported: { description: 'every seed imported from the public plugin' },
      },
      takesText: true,
      userOnly: true,
      run: forget,
    },
  ],
}
