import type { HostContext } from '@dsh-mind/shared/host/types'
import { registerVerbs } from '@dsh-mind/shared/host/verb-command'
import type { Actions } from '../app/actions.ts'
import { VERBS } from '../app/verbs.ts'

export const registerMemoryCommand = (ctx: HostContext, actions: Actions): void => registerVerbs(ctx, VERBS, actions)
