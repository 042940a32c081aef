import type { HostContext } from '@dsh-mind/shared/host/types'
import { registerVerbs } from '@dsh-mind/shared/host/verb-command'
import type { App } from '../app/open.ts'
import { VERBS } from '../app/verbs.ts'

export const registerSelfCommand = (ctx: HostContext, app: App): void => registerVerbs(ctx, VERBS, app)
