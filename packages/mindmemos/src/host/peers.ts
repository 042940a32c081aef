// What the other plugins may ask of this one.
import { offerPause, offerRecords } from '@dsh-mind/shared/host/peers'
import type { HostContext } from '@dsh-mind/shared/host/types'
import type { Actions } from '../app/actions.ts'
import { orThrow } from '../app/forget.ts'
import type { Pauses } from '../app/pauses.ts'

export function offerToPeers(ctx: HostContext, pauses: Pauses, actions: Actions): void {
  offerPause(ctx, session => pauses.coversTurn(session))
  offerRecords(ctx, 'memory', {
    find: (words, project, limit) => actions.mentioning(words, project, limit),
    async forget(id) {
      orThrow(await actions.forget({ ids: [id] }))
    },
  })
}
