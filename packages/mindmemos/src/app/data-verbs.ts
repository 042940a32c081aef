// The verbs that show, change and move what is stored.
import { joined, PhraseError } from '@dsh-mind/shared/messages/phrase'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { dshHome } from '@dsh-mind/shared/storage/paths'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { moveVerb } from '@dsh-mind/shared/verbs/move-verb'
import { firstWord, quoteTyped, unquoted } from '@dsh-mind/shared/verbs/typed-input'
import type { Input, Origin, Reply, Verb } from '@dsh-mind/shared/verbs/verb'
import { erasureText, importText, listingText, previewText } from '../core/reports.ts'
import { faults } from '../messages/faults.ts'
import { help } from '../messages/help.ts'
import { say } from '../messages/replies.ts'
import { writeExport } from '../store/export-file.ts'
import type { Actions } from './actions.ts'
import type { ExportFormat } from './export.ts'
import { orThrow } from './forget.ts'
import { countFlag, NARROWING_FLAGS, narrowingOf, PLACE_FLAGS } from './verb-input.ts'

const LISTED = 30
const FORMATS: Record<string, ExportFormat> = { md: 'markdown', markdown: 'markdown', jsonl: 'jsonl', json: 'jsonl' }

async function forgetIds(text: string, actions: Actions, { command }: Origin): Promise<Reply> {
  const ids = text.split(/[\s,]+/).filter(Boolean)
  if (ids.length === 0) throw new PhraseError(faults.needsId({ command }))
  const erasure = await actions.forget({ ids })
  const { count, problems } = erasure
  if (problems.length > 0)
    throw new PhraseError(joined([...problems, count > 0 && erasureText(say.forgotRest(), erasure)], 'clauses'))
  return {
    text: erasureText(say.forgot({ ids: oneLine(ids.join(', ')) }), erasure),
    json: { forgotten: ids, ...erasure },
  }
}

async function forget(input: Input, actions: Actions, origin: Origin): Promise<Reply> {
  const { text, flags } = input
  const narrowing = narrowingOf(input, origin)
  // Words after `--matching WORD` are the rest of its text, so that it needs no quotes.
  const matching = flags.matching === undefined ? undefined : `${String(flags.matching)} ${text}`.trim()
  if (matching === undefined && (text || (narrowing.project ?? narrowing.session) === undefined))
    return forgetIds(text, actions, origin)

  const selection = { matching, narrowing }
  const erasure = orThrow(await (flags.yes ? actions.forget(selection) : actions.preview(selection)))
  const report = flags.yes && erasure.count > 0 ? erasureText(say.forgotten(), erasure) : previewText(erasure)
  return {
    text: joined([report, actions.hasServer && say.onlyLocalRead()]),
    json: { erased: flags.yes === true, ...erasure },
  }
}

async function exportTo(input: Input, actions: Actions, origin: Origin): Promise<Reply> {
  const [typed, extra] = input.words
  if (extra) throw new PhraseError(faults.oneFile())
  const named = String(input.flags.format ?? (/\.jsonl?$/i.test(typed ?? '') ? 'jsonl' : 'markdown')).toLowerCase()
  const format = Object.hasOwn(FORMATS, named) ? FORMATS[named] : undefined
  if (!format) throw new PhraseError(faults.badFormat({ typed: quoteTyped(named) }))
  const parts = actions.export(narrowingOf(input, origin), format)
  if (typed) {
    const file = origin.resolve(typed)
    const turns = await writeExport(file, parts)
    return { text: say.exported({ n: turns, file: oneLine(file) }), json: { turns, file } }
  }
  if (origin.session) throw new PhraseError(faults.needsFile())
  for await (const text of parts) origin.print({ text, json: format === 'jsonl' ? JSON.parse(text) : undefined })
  return ''
}

export const DATA_VERBS: Verb<Actions>[] = [
  {
    name: 'list',
    description: help.list(),
    flags: {
      ...NARROWING_FLAGS,
      limit: { value: 'count', description: help.limit({ n: LISTED }) },
      page: { value: 'number', description: help.page() },
    },
    async run(input, actions, origin) {
      const narrowing = narrowingOf(input, origin)
      if (actions.perProject && !narrowing.session) narrowing.project ??= origin.folder()
      const page = countFlag(input, 'page', 100_000) ?? 1
      const listing = await actions.list(narrowing, countFlag(input, 'limit', 1000) ?? LISTED, page)
      const text = listingText(listing, page)
      return {
        text: joined([text, actions.hasServer && say.deliveredNotListed()]),
        json: listing,
      }
    },
  },
  {
    name: 'edit',
    usage: '<id> <text>',
    description: help.edit(),
    takesText: true,
    async run(input, actions) {
      const [id, rest] = firstWord(input.text)
      if (!id) throw new PhraseError(faults.needsIdAndText())
      const erasure = orThrow(await actions.edit(id, unquoted(rest)))
      return {
        text: joined([erasureText(say.replaced({ id: oneLine(id) }), erasure), maskNotice(rest)]),
        json: { edited: id, ...erasure },
      }
    },
  },
  {
    name: 'forget',
    usage: '[ids]',
    description: help.forget(),
    flags: {
      matching: { value: 'text', description: help.matching() },
      ...PLACE_FLAGS,
      yes: { description: help.yes() },
    },
    takesText: true,
    run: forget,
  },
  {
    name: 'export',
    usage: '[file]',
    description: help.export(),
    flags: {
      format: { value: 'name', description: help.format() },
      ...NARROWING_FLAGS,
    },
    run: exportTo,
  },
  {
    name: 'import',
    usage: '[paths]',
    description: help.import(),
    async run({ words }, actions, origin) {
      const paths =
        words.length > 0 ? words.map(word => origin.resolve(word)) : [origin.resolve(`${dshHome()}/sessions`)]
      const report = await actions.import(paths, origin)
      const text = importText(report, actions.hasServer)
      const failed = report.problems.length > 0
      if (failed && origin.session && report.imported + report.known === 0) throw new PhraseError(text)
      return { text, json: report, failed }
    },
  },
  moveVerb<Actions>(help.memories(), async (paths, actions) => {
    const turns = await actions.move(paths)
    const move = { n: turns, from: oneLine(paths.from[0]), to: oneLine(paths.to) }
    const text = say[actions.hasServer ? 'movedWithServer' : turns > 0 ? 'moved' : 'nothingToMove'](move)
    return { text, json: { turns, from: paths.from[0], to: paths.to } }
  }),
]
