import type { HostContext } from '@dsh-mind/shared/host/types'
import { registerVerbs } from '@dsh-mind/shared/host/verb-command'
import type { Actions } from '../app/actions.ts'
import { VERB_TABLE } from '../app/verbs.ts'

export const registerHabitCommand = (ctx: HostContext, actions: Actions): void =>
  registerVerbs(ctx, VERB_TABLE, { actions, shown: new Map() })
