// The calls of the page. It belongs to no session, so "this project" is that of the latest one.
import type { Log } from '@dsh-mind/shared/host/log'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import type { Endpoint } from '@dsh-mind/shared/web/protocol'
import { endpoint, serveCalls } from '@dsh-mind/shared/web/serve'
import * as z from 'zod'
import type { Actions } from '../app/actions.ts'
import type { Selection } from '../app/forget.ts'
import { HAS_LEFT } from '../core/reports.ts'
import type { Checkup, Erasure, Listing, SearchResult, Status } from '../core/types.ts'

const HITS_ON_PAGE = 20

const id = z.string().min(1).max(200)
const target = z.union([z.object({ id }), z.object({ matching: z.string().max(10_000) })])

export type Target = z.output<typeof target>

export type Api = {
  noticeCount: Endpoint<object, number>
  status: Endpoint<object, Status>
  search: Endpoint<{ text: string }, SearchResult>
  list: Endpoint<{ page: number; date?: string }, Listing>
  wholeText: Endpoint<{ id: string }, { text?: string }>
  preview: Endpoint<Target, Erasure>
  erase: Endpoint<Target, Erasure>
  /** `erase` for one id, without the report. */
  forget: Endpoint<{ id: string }, true>
  edit: Endpoint<{ id: string; text: string }, Erasure & { masked: boolean }>
  installModel: Endpoint<object, void>
  removeModel: Endpoint<object, void>
  retry: Endpoint<object, number>
  push: Endpoint<object, number>
  doctor: Endpoint<object, Checkup>
}

const selectionOf = (given: Target): Selection => ('id' in given ? { ids: [given.id] } : { ...given, narrowing: {} })

function orThrow(erasure: Erasure): Erasure {
  if (erasure.problems.length > 0) throw new Error(erasure.problems.join('. '))
  return erasure
}

export function servePage(ctx: HostContext, log: Log, actions: Actions, latestFolder: () => string | undefined): void {
  const nothing = z.object({})
  const api: Api = {
    noticeCount: endpoint(nothing, () => log.notices().length),
    status: endpoint(nothing, () => actions.status()),
    search: endpoint(z.object({ text: z.string().max(10_000) }), ({ text }) =>
      actions.search(text, { cwd: latestFolder() }, HITS_ON_PAGE),
    ),
    list: endpoint(z.object({ page: z.int().min(1), date: z.string().max(10).optional() }), ({ page, date }) =>
      actions.list({ date }, HITS_ON_PAGE, page),
    ),
    wholeText: endpoint(z.object({ id }), given => ({ text: actions.wholeText(given.id) })),
    preview: endpoint(target, async given => orThrow(await actions.preview(selectionOf(given)))),
    erase: endpoint(target, async given => orThrow(await actions.forget(selectionOf(given)))),
    forget: endpoint(z.object({ id }), async given => {
      if (!orThrow(await actions.forget(selectionOf(given))).hasLeft) return true as const
      throw new Error(HAS_LEFT)
    }),
    edit: endpoint(z.object({ id, text: z.string() }), async given => ({
      ...orThrow(await actions.edit(given.id, given.text)),
      masked: maskNotice(given.text) !== '',
    })),
    // The page follows the download through `status`, and closing the page does not stop it.
    installModel: endpoint(nothing, () => actions.model.install(() => {}, new AbortController().signal)),
    removeModel: endpoint(nothing, () => actions.model.remove()),
    retry: endpoint(nothing, () => actions.retry()),
    push: endpoint(nothing, () => actions.push()),
    doctor: endpoint(nothing, () => actions.doctor()),
  }
  serveCalls(ctx, log, 'mindmemos', api)
}
