import type { SessionInfo } from '@dsh-mind/shared/events/types'
import { registerCommand } from '@dsh-mind/shared/host/command'
import type { Log } from '@dsh-mind/shared/host/log'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { projectOf } from '@dsh-mind/shared/storage/paths'
import { clip } from '@dsh-mind/shared/text/clip'
import type { Citta, SeedView } from './service.ts'
import { statusLines } from '../core/report/status.ts'
import { EVERY_PROJECT } from '../store/seed-table.ts'

const LISTED_SEEDS = 30
const USAGE = '[seeds [TEXT] | lesson SITUATION = TEXT | forget SITUATION | forget --all | forget --imported]'

const counted = (count: number): string => `${count} seed${count === 1 ? '' : 's'}`

function seedLine({ project, situation, count, potency, valence, lesson }: SeedView): string {
  const origin = project === EVERY_PROJECT ? ' (imported)' : ''
  return `${situation} ×${count}, potency ${potency}, valence ${valence}${origin}${lesson ? ` — ${lesson}` : ''}`
}

function listSeeds(citta: Citta, project: string, query: string): string {
  const seeds = [project, EVERY_PROJECT]
    .flatMap(each => citta.seeds({ project: each, query }))
    .sort((a, b) => Number(b.lesson !== undefined) - Number(a.lesson !== undefined))
  const rest =
    seeds.length > LISTED_SEEDS ? [`…and ${seeds.length - LISTED_SEEDS} more; narrow it with /self seeds TEXT`] : []
  const heading = `${counted(seeds.length)} in ${project}${query && ` matching "${query}"`}`
  return [heading, ...seeds.slice(0, LISTED_SEEDS).map(seedLine), ...rest].join('\n')
}

const noSuchSeed = (situation: string): Error =>
  new Error(`there is no seed "${clip(situation, 80)}" in this project; /self seeds lists them`)

function forget(citta: Citta, project: string, situation: string): string {
  if (!situation) throw new Error('say which seed: /self forget SITUATION, or /self forget --all')
  if (situation === '--all') return `Forgot ${counted(citta.forgetAll(project))} of ${project}`
  if (situation === '--imported')
    return `Forgot ${counted(citta.forgetAll(EVERY_PROJECT))} imported from the public plugin`
  const forgotten = [project, EVERY_PROJECT].filter(each => citta.forget(each, situation))
  if (forgotten.length === 0) throw noSuchSeed(situation)
  return `Forgot ${situation}`
}

function setLesson(citta: Citta, project: string, input: string): string {
  const at = input.indexOf('=')
  if (at < 1) throw new Error('write it as /self lesson SITUATION = TEXT; with no text, the lesson is removed')
  const [situation, lesson] = [input.slice(0, at).trim(), input.slice(at + 1).trim()]
  if (![project, EVERY_PROJECT].some(each => citta.setLesson(each, situation, lesson))) throw noSuchSeed(situation)
  return `${lesson ? 'Saved' : 'Removed'} the lesson of ${situation}`
}

export function registerSelfCommand(ctx: HostContext, log: Log, citta: Citta): void {
  function status(session: SessionInfo): string {
    const state = citta.state(session.id)
    const lines = state ? statusLines(state) : ['Nothing has happened in this session yet.']
    return [...log.notices().map(({ text }) => `Notice: ${text}`), ...lines].join('\n')
  }

  function run(input: string, session: SessionInfo): string {
    const [verb = ''] = input.split(/\s/, 1)
    const rest = input.slice(verb.length).trim()
    const project = projectOf(session.cwd)
    switch (verb.toLowerCase()) {
      case '':
        return status(session)
      case 'seeds':
        return listSeeds(citta, project, rest)
      case 'lesson':
        return setLesson(citta, project, rest)
      case 'forget':
        return forget(citta, project, rest)
      default:
        throw new Error(`there is no "/self ${clip(verb, 40)}"; use /self ${USAGE}`)
    }
  }
  registerCommand(ctx, { name: 'self', description: "Show the agent's computed state and its seeds", hint: USAGE, run })
}
