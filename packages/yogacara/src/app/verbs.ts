// The verbs of `/self` and of `dsh-yogacara`.
import { projectOf } from '@dsh-mind/shared/project/project'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { moveVerb } from '@dsh-mind/shared/verbs/move-verb'
import { quoteTyped, unquoted } from '@dsh-mind/shared/verbs/typed-input'
import type { Input, Origin, Reply, VerbTable } from '@dsh-mind/shared/verbs/verb'
import { joined, PhraseError, render, type Text } from '@dsh-mind/shared/messages/phrase'
import { type Bias, BIASES } from '../core/manas/types.ts'
import { BIAS_NAMES } from '../core/names.ts'
import { findAffliction } from '../core/turning.ts'
import { UNDO_DAYS } from '../store/forgotten-table.ts'
import { EVERY_PROJECT } from '../store/seed-table.ts'
import { say } from '../messages/replies.ts'
import type { SeedView } from './actions.ts'
import type { App } from './open.ts'
import { statusText } from './status.ts'

const LISTED_SEEDS = 30

const noSuchSeed = (typed: string, { command }: Origin): Error =>
  new PhraseError(say.noSeed({ typed: quoteTyped(typed), command }))

function status(_: Input, { actions, log, host }: App, { session, language }: Origin): Reply {
  const view = session && actions.view(session.id, language)
  const hasHistory = session && host.lastReply(session) !== undefined
  const state = view ? statusText(view, language) : hasHistory ? say.noRecord() : say.nothingYet()
  return joined([...log.notices(language).map(({ text }) => say.notice({ text })), state])
}

function dismiss({ text }: Input, { actions }: App, { session, language }: Origin): Reply {
  const name = (bias: Bias): string => BIAS_NAMES[bias][language === 'zh' ? 'chinese' : 'english']
  const bias = BIASES.find(each => each === findAffliction(text))
  if (text && !bias)
    throw new PhraseError(say.noBias({ typed: quoteTyped(text), names: joined(BIASES.map(name), 'list') }))
  const cleared = session ? actions.dismiss(session.id, bias) : []
  if (cleared.length > 0) return say.dismissed({ names: joined(cleared.map(name), 'list') })
  return bias ? say.notThatWarning({ name: name(bias) }) : say.nothingToDismiss()
}

function seedLine({ project, situation, count, potency, valence, lesson }: SeedView): Text {
  const origin = project === EVERY_PROJECT ? say.imported() : ''
  return say.seed({ situation, count, potency, valence, origin, lesson: lesson ? ` — ${lesson}` : '' })
}

function listSeeds({ text }: Input, { actions }: App, origin: Origin): Reply {
  const query = unquoted(text)
  const project = projectOf(origin.folder())
  const seeds = [project, EVERY_PROJECT]
    .flatMap(each => actions.seeds({ project: each, query }))
    .sort((a, b) => Number(b.lesson !== undefined) - Number(a.lesson !== undefined))
  const n = seeds.length
  const heading = query ? say.seedsMatching({ n, project, query }) : say.seedsIn({ n, project })
  const more = n > LISTED_SEEDS && say.moreSeeds({ n: n - LISTED_SEEDS, command: origin.command })
  return { text: joined([heading, ...seeds.slice(0, LISTED_SEEDS).map(seedLine), more]), json: seeds }
}

function setLesson({ text }: Input, { actions }: App, origin: Origin): Reply {
  // A command may hold an equals sign of its own, as in `CI=1 npm test`, so one with spaces around it comes first.
  const [, typed, lesson = ''] = /^(.+?)\s=(?:\s+|$)(.*)$/s.exec(text) ?? /^([^=]+)=(.*)$/s.exec(text) ?? []
  if (!typed) throw new PhraseError(say.lessonUsage({ command: origin.command }))
  const named = actions.seedsNamed(unquoted(typed.trim()), origin.folder())
  const seed = lesson.trim() ? named[0] : (named.find(each => each.lesson) ?? named[0])
  if (!seed || !actions.setLesson(seed.project, seed.situation, lesson.trim())) throw noSuchSeed(typed.trim(), origin)
  const [{ situation }, notice] = [seed, maskNotice(lesson)]
  if (!lesson.trim()) return say.removedLesson({ situation })
  return render(notice) ? say.savedMasked({ situation, notice }) : say.savedLesson({ situation })
}

function forgetProject({ flags }: Input, { actions }: App, { command, ...origin }: Origin): Reply {
  const project = flags.all ? projectOf(origin.folder()) : EVERY_PROJECT
  const counts = actions.forgetProject(project, flags.permanent === true)
  const erase = `${command} forget --${flags.all ? 'all' : 'imported'} --permanent`
  const copy = flags.permanent ? say.noCopy() : counts.seeds > 0 && say.canUndo({ command, days: UNDO_DAYS, erase })
  return joined(
    [flags.all ? say.forgotProject({ ...counts, project }) : say.forgotImported({ ...counts }), copy],
    'sentences',
  )
}

function forget(input: Input, app: App, origin: Origin): Reply {
  const { text, flags } = input
  const isWhole = flags.all ?? flags.imported
  if (Boolean(text) === Boolean(isWhole) || (flags.all && flags.imported))
    throw new PhraseError(say.forgetUsage({ command: origin.command }))
  if (isWhole) return forgetProject(input, app, origin)
  const named = app.actions.seedsNamed(unquoted(text), origin.folder())
  const seeds = named.filter(({ situation }) => situation === text || named[0]?.situation !== text)
  if (seeds.length === 0) throw noSuchSeed(text, origin)
  for (const { project, situation } of seeds) app.actions.forget(project, situation)
  return say.forgot({ situations: joined([...new Set(seeds.map(({ situation }) => situation))], 'list') })
}

function undo(_: Input, { actions }: App, origin: Origin): Reply {
  const counts = actions.undo([projectOf(origin.folder()), EVERY_PROJECT])
  if (counts.seeds > 0) return say.undone({ ...counts })
  throw new PhraseError(say.nothingToUndo({ days: UNDO_DAYS }))
}

function trim(_: Input, { actions, options }: App, origin: Origin): Reply {
  const project = projectOf(origin.folder())
  const counts = actions.trim(project)
  return say.trimmed({ ...counts, project, max: options.maxSeeds })
}

const move = moveVerb<App>(say.seeds(), ({ from, to }, { actions }) => {
  const counts = actions.move(from, to)
  if (counts.seeds > 0) return say.moved({ ...counts, from: from[0], to })
  const known = actions.projects().flatMap(({ project }) => project || [])
  throw new PhraseError(say.nothingToMove({ from: from[0], known: known[0] ? joined(known, 'list') : say.none() }))
})

export const VERBS: VerbTable<App> = {
  command: 'self',
  bin: 'dsh-yogacara',
  description: say.about(),
  defaultVerb: 'status',
  json: true,
  verbs: [
    { name: 'status', description: say.aboutStatus(), only: 'command', run: status },
    {
      name: 'dismiss',
      usage: '[bias]',
      description: say.aboutDismiss(),
      only: 'command',
      run: dismiss,
    },
    { name: 'seeds', usage: '[text]', description: say.aboutSeeds(), takesText: true, run: listSeeds },
    {
      name: 'lesson',
      usage: '<situation> = <text>',
      description: say.aboutLesson(),
      takesText: true,
      userOnly: true,
      run: setLesson,
    },
    {
      name: 'forget',
      usage: '[situation]',
      description: say.aboutForget(),
      flags: {
        all: { description: say.aboutAll() },
        permanent: { description: say.aboutPermanent() },
        imported: { description: say.aboutImported() },
      },
      takesText: true,
      userOnly: true,
      run: forget,
    },
    { name: 'undo', description: say.aboutUndo(), userOnly: true, run: undo },
    { name: 'trim', description: say.aboutTrim(), userOnly: true, run: trim },
    move,
  ],
}
