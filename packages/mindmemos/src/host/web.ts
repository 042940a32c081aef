// The calls of the page. Unless one names a project, it means that of the latest session.
import type { Log } from '@dsh-mind/shared/host/log'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { type Language, PhraseError, render, type Text } from '@dsh-mind/shared/messages/phrase'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import type { Endpoint } from '@dsh-mind/shared/web/protocol'
import { endpoint, serveCalls } from '@dsh-mind/shared/web/serve'
import * as z from 'zod'
import type { Actions } from '../app/actions.ts'
import { orThrow, type Selection } from '../app/forget.ts'
import type { Narrowing } from '../app/listing.ts'
import { adviceOn, adviceOnCli } from '../core/advice.ts'
import type { Checkup, Erasure, Hit, Listing, Places, SearchResult, Status } from '../core/types.ts'
import { say } from '../messages/replies.ts'

const HITS_ON_PAGE = 20

const nothing = z.object({})
const id = z.string().min(1).max(200)
const text = z.string().max(10_000)
const project = z.string().min(1).max(4096).optional()
const target = z.union([z.object({ id }), z.object({ matching: text })])

export type Target = z.output<typeof target>

export type Api = {
  noticeCount: Endpoint<object, number>
  /** `advice` is on the standing fault, or else on how to set `cli`. */
  status: Endpoint<object, Status & { advice: string }>
  places: Endpoint<{ project?: string }, Places>
  search: Endpoint<{ text: string; project?: string }, SearchResult>
  list: Endpoint<Narrowing & { page: number }, Listing>
  wholeText: Endpoint<{ id: string }, { text?: string }>
  remember: Endpoint<{ text: string; project?: string }, { masked: string }>
  edit: Endpoint<{ id: string; text: string }, Erasure & { masked: string }>
  preview: Endpoint<Target, Erasure>
  erase: Endpoint<Target, Erasure>
  /** `erase` for one id, without the report. */
  forget: Endpoint<{ id: string }, true>
  isPaused: Endpoint<{ sessionId: string }, boolean>
  setPaused: Endpoint<{ sessionId: string; paused: boolean }, void>
  carryPause: Endpoint<{ from: string; to: string }, void>
  installModel: Endpoint<object, void>
  removeModel: Endpoint<object, void>
  retry: Endpoint<object, number>
  push: Endpoint<object, number>
  doctor: Endpoint<object, Checkup>
}

const selectionOf = (given: Target): Selection => ('id' in given ? { ids: [given.id] } : { ...given, narrowing: {} })

const inLanguage = (given: Text | undefined, language: Language): string | undefined => given && render(given, language)

export function servePage(ctx: HostContext, log: Log, actions: Actions, latestFolder: () => string | undefined): void {
  const currentFolder = (): string | undefined => latestFolder() ?? actions.latestProject()
  const forPage = (hits: Hit[], language: Language): Hit[] =>
    hits.map(hit => ({ ...hit, ...actions.placeOf(hit.id), why: inLanguage(hit.why, language) }))

  const api: Api = {
    noticeCount: endpoint(nothing, () => log.notices().length),
    status: endpoint(nothing, async (_input, _signal, language) => {
      const status = await actions.status(undefined, language)
      const { fault, recall, model } = status
      const files = actions.settingFiles()
      return {
        ...status,
        advice: render(fault ? adviceOn(fault.kind, files) : adviceOnCli(files), language),
        recall: recall && { ...recall, hits: forPage(recall.hits, language) },
        model: { ...model, problem: inLanguage(model.problem, language) },
      }
    }),
    places: endpoint(z.object({ project }), given => actions.places(given.project, currentFolder())),
    search: endpoint(z.object({ text, project }), async (given, _signal, language) => {
      const result = await actions.search(given.text, { cwd: given.project ?? currentFolder() }, HITS_ON_PAGE)
      return { ...result, hits: forPage(result.hits, language) }
    }),
    list: endpoint(
      z.object({ page: z.int().min(1), project, session: id.optional(), date: z.string().max(10).optional() }),
      ({ page, ...narrowing }) => actions.list(narrowing, HITS_ON_PAGE, page),
    ),
    wholeText: endpoint(z.object({ id }), given => ({ text: actions.wholeText(given.id) })),
    remember: endpoint(z.object({ text: z.string(), project }), async (given, _signal, language) => {
      await actions.remember(given.text, { cwd: given.project ?? currentFolder() })
      return { masked: render(maskNotice(given.text), language) }
    }),
    edit: endpoint(z.object({ id, text: z.string() }), async (given, _signal, language) => ({
      ...orThrow(await actions.edit(given.id, given.text)),
      masked: render(maskNotice(given.text), language),
    })),
    preview: endpoint(target, async given => orThrow(await actions.preview(selectionOf(given)))),
    erase: endpoint(target, async given => orThrow(await actions.forget(selectionOf(given)))),
    forget: endpoint(z.object({ id }), async given => {
      if (!orThrow(await actions.forget(selectionOf(given))).hasLeft) return true as const
      throw new PhraseError(say.hasLeft())
    }),
    isPaused: endpoint(z.object({ sessionId: id }), ({ sessionId }) => actions.isPaused({ id: sessionId })),
    setPaused: endpoint(z.object({ sessionId: id, paused: z.boolean() }), ({ sessionId, paused }) =>
      actions.setPaused({ id: sessionId }, paused),
    ),
    carryPause: endpoint(z.object({ from: id, to: id }), ({ from, to }) => {
      if (actions.isPaused({ id: from })) actions.setPaused({ id: to }, true)
    }),
    // The page follows the download through `status`, and closing the page does not stop it.
    installModel: endpoint(nothing, () => actions.model.install(() => {}, new AbortController().signal)),
    removeModel: endpoint(nothing, () => actions.model.remove()),
    retry: endpoint(nothing, () => actions.retry()),
    push: endpoint(nothing, () => actions.push()),
    doctor: endpoint(nothing, async (_input, _signal, language) => {
      const checkup = await actions.doctor()
      return { ...checkup, storeError: inLanguage(checkup.storeError, language) }
    }),
  }
  serveCalls(ctx, log, 'mindmemos', api)
}
