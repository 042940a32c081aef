// The verbs that show, change and move what is stored.
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { dshHome } from '@dsh-mind/shared/storage/paths'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { moveVerb } from '@dsh-mind/shared/verbs/move-verb'
import { firstWord, quoteTyped, unquoted } from '@dsh-mind/shared/verbs/typed-input'
import type { Input, Origin, Reply, Verb } from '@dsh-mind/shared/verbs/verb'
import { erasureText, importText, listingText, previewText } from '../core/reports.ts'
import { writeExport } from '../store/export-file.ts'
import type { Actions } from './actions.ts'
import type { ExportFormat } from './export.ts'
import { countFlag, NARROWING_FLAGS, narrowingOf, PLACE_FLAGS } from './verb-input.ts'

const LISTED = 30
const FORMATS: Record<string, ExportFormat> = { md: 'markdown', markdown: 'markdown', jsonl: 'jsonl', json: 'jsonl' }
const ON_SERVER = 'Only the local file was read. Find what the server holds with `search`, and forget it by its id.'

async function forgetIds(text: string, actions: Actions, { command }: Origin): Promise<Reply> {
  const ids = text.split(/[\s,]+/).filter(Boolean)
  if (ids.length === 0) throw new Error(`forget needs the id of a memory; \`${command} search TEXT\` shows ids`)
  const erasure = await actions.forget({ ids })
  const { count, problems } = erasure
  if (problems.length > 0)
    throw new Error([...problems, count > 0 && erasureText('Forgot the rest', erasure)].filter(Boolean).join('. '))
  return { text: erasureText(`Forgot ${oneLine(ids.join(', '))}`, erasure), json: { forgotten: ids, ...erasure } }
}

async function forget(input: Input, actions: Actions, origin: Origin): Promise<Reply> {
  const { text, flags } = input
  const narrowing = narrowingOf(input, origin)
  // Words after `--matching WORD` are the rest of its text, so that it needs no quotes.
  const matching = flags.matching === undefined ? undefined : `${String(flags.matching)} ${text}`.trim()
  if (matching === undefined && (text || (narrowing.project ?? narrowing.session) === undefined))
    return forgetIds(text, actions, origin)

  const selection = { matching, narrowing }
  const erasure = await (flags.yes ? actions.forget(selection) : actions.preview(selection))
  if (erasure.problems.length > 0) throw new Error(erasure.problems.join('. '))
  const report = flags.yes && erasure.count > 0 ? erasureText('Forgotten', erasure) : previewText(erasure)
  return {
    text: actions.hasServer ? `${report}\n${ON_SERVER}` : report,
    json: { erased: flags.yes === true, ...erasure },
  }
}

async function exportTo(input: Input, actions: Actions, origin: Origin): Promise<Reply> {
  const [typed, extra] = input.words
  if (extra) throw new Error('export takes one file; quote a path with spaces')
  const named = String(input.flags.format ?? (/\.jsonl?$/i.test(typed ?? '') ? 'jsonl' : 'markdown')).toLowerCase()
  const format = Object.hasOwn(FORMATS, named) ? FORMATS[named] : undefined
  if (!format) throw new Error(`--format ${quoteTyped(named)} is unknown; write markdown or jsonl`)
  const parts = actions.export(narrowingOf(input, origin), format)
  if (typed) {
    const file = origin.resolve(typed)
    const turns = await writeExport(file, parts)
    return { text: `Exported ${turns} turn(s) to ${oneLine(file)}`, json: { turns, file } }
  }
  if (origin.session) throw new Error('export needs a file, such as memory.md or memory.jsonl')
  for await (const text of parts) origin.print({ text, json: format === 'jsonl' ? JSON.parse(text) : undefined })
  return ''
}

export const DATA_VERBS: Verb<Actions>[] = [
  {
    name: 'list',
    description: 'list what was said, the latest first',
    flags: {
      ...NARROWING_FLAGS,
      limit: { value: 'count', description: `how many messages (default: ${LISTED})` },
      page: { value: 'number', description: 'which page of that many' },
    },
    async run(input, actions, origin) {
      const narrowing = narrowingOf(input, origin)
      if (actions.perProject && !narrowing.session) narrowing.project ??= origin.folder()
      const page = countFlag(input, 'page', 100_000) ?? 1
      const listing = await actions.list(narrowing, countFlag(input, 'limit', 1000) ?? LISTED, page)
      const text = listingText(listing, page)
      return {
        text: actions.hasServer ? `${text}\nTurns that the server has taken are not listed.` : text,
        json: listing,
      }
    },
  },
  {
    name: 'edit',
    usage: '<id> <text>',
    description: 'replace a memory with your own words',
    takesText: true,
    async run(input, actions) {
      const [id, rest] = firstWord(input.text)
      if (!id) throw new Error('edit needs the id of a memory, and its new text')
      const erasure = await actions.edit(id, unquoted(rest))
      if (erasure.problems.length > 0) throw new Error(erasure.problems.join('. '))
      const done = [`Replaced ${oneLine(id)}`, maskNotice(rest).replace(/\.$/, '')].filter(Boolean).join('. ')
      return { text: erasureText(done, erasure), json: { edited: id, ...erasure } }
    },
  },
  {
    name: 'forget',
    usage: '[ids]',
    description: 'erase memories or parked turns by id, or all of a text, a session or a project',
    flags: {
      matching: { value: 'text', description: 'every message that holds this text, tool output included' },
      ...PLACE_FLAGS,
      yes: { description: 'erase what --matching, --session or --project would only list' },
    },
    takesText: true,
    run: forget,
  },
  {
    name: 'export',
    usage: '[file]',
    description: 'write the local memory as Markdown, or as JSON Lines for import',
    flags: {
      format: { value: 'name', description: "markdown or jsonl (default: by the file's name)" },
      ...NARROWING_FLAGS,
    },
    run: exportTo,
  },
  {
    name: 'import',
    usage: '[paths]',
    description: 'read past session logs (default: all in this dsh home) or an exported .jsonl',
    async run({ words }, actions, origin) {
      const paths =
        words.length > 0 ? words.map(word => origin.resolve(word)) : [origin.resolve(`${dshHome()}/sessions`)]
      const report = await actions.import(paths, origin)
      const text = importText(report, actions.hasServer)
      const failed = report.problems.length > 0
      if (failed && origin.session && report.imported + report.known === 0) throw new Error(text)
      return { text, json: report, failed }
    },
  },
  moveVerb<Actions>('memories', async (paths, actions) => {
    const turns = await actions.move(paths)
    const [from, to] = [oneLine(paths.from[0]), oneLine(paths.to)]
    const text = actions.hasServer
      ? `Moved ${turns} local turn(s), and what the server holds, from ${from} to ${to}`
      : turns > 0
        ? `Moved ${turns} turn(s) from ${from} to ${to}`
        : `No memories are stored under ${from}`
    return { text, json: { turns, from: paths.from[0], to: paths.to } }
  }),
]
