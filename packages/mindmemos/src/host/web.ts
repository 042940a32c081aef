import type { Log } from '@dsh-mind/shared/host/log'
import type { HostContext } from '@dsh-mind/shared/host/types'
import type { Endpoint } from '@dsh-mind/shared/web/protocol'
import { endpoint, serveCalls } from '@dsh-mind/shared/web/serve'
import * as z from 'zod'
import type { Checkup, SearchResult, Status } from '../core/types.ts'
import type { Actions } from '../app/actions.ts'

const HITS_ON_PAGE = 20

export type Api = {
  noticeCount: Endpoint<object, number>
  status: Endpoint<object, Status>
  search: Endpoint<{ text: string }, SearchResult>
  forget: Endpoint<{ id: string }, true>
  retry: Endpoint<object, number>
  push: Endpoint<object, number>
  doctor: Endpoint<object, Checkup>
}

/** The page belongs to no session, so it searches the project of the latest one. */
export function servePage(ctx: HostContext, log: Log, actions: Actions, latestFolder: () => string | undefined): void {
  const nothing = z.object({})
  const api: Api = {
    noticeCount: endpoint(nothing, () => log.notices().length),
    status: endpoint(nothing, () => actions.status()),
    search: endpoint(z.object({ text: z.string().max(10_000) }), ({ text }) =>
      actions.search(text, { cwd: latestFolder() }, HITS_ON_PAGE),
    ),
    forget: endpoint(z.object({ id: z.string().min(1).max(200) }), ({ id }) =>
      actions.forget([id]).then(() => true as const),
    ),
    retry: endpoint(nothing, () => actions.retry()),
    push: endpoint(nothing, () => actions.push()),
    doctor: endpoint(nothing, () => actions.doctor()),
  }
  serveCalls(ctx, log, 'mindmemos', api)
}
