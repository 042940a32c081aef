import type { SessionInfo } from '@dsh-mind/shared/events/types'
import { registerCommand } from '@dsh-mind/shared/host/command'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { clip } from '@dsh-mind/shared/text/clip'
import { checkupText, searchText, statusText } from '../core/reports.ts'
import type { Actions } from '../app/actions.ts'

const HINT = '[status | search TEXT | remember TEXT | forget ID… | pause | resume | retry | push | doctor]'

async function run(actions: Actions, input: string, session: SessionInfo): Promise<string> {
  const [verb = ''] = input.split(/\s/, 1)
  const rest = input.slice(verb.length).trim()
  switch (verb.toLowerCase()) {
    case '':
    case 'status':
      return statusText(actions.status(session.id))
    case 'search':
      if (!rest) throw new Error('search needs the words to look for')
      return searchText(await actions.search(rest, session))
    case 'remember':
      actions.remember(rest, session)
      return 'Remembered'
    case 'forget': {
      if (!rest) throw new Error('forget needs the id of a memory; `/mindmemos search TEXT` shows ids')
      const ids = rest.split(/[\s,]+/).filter(Boolean)
      await actions.forget(ids)
      return `Forgot ${ids.join(', ')}`
    }
    case 'pause':
      actions.setPaused(session.id, true)
      return 'Paused: this session is neither stored nor searched, until `/mindmemos resume`'
    case 'resume':
      actions.setPaused(session.id, false)
      return 'Resumed: this session is stored and searched again'
    case 'retry':
      return `Sending now, with ${actions.retry()} parked turn(s) back in the queue`
    case 'push':
      return `Sending now, with ${actions.push()} held turn(s) added to the queue`
    case 'doctor':
      return checkupText(await actions.doctor())
    default:
      throw new Error(`unknown subcommand "${clip(verb, 40)}"; use /mindmemos ${HINT}`)
  }
}

export function registerMemoryCommand(ctx: HostContext, actions: Actions): void {
  registerCommand(ctx, {
    name: 'mindmemos',
    description: 'Show, search and steer long-term memory',
    hint: HINT,
    run: (input, session) => run(actions, input, session),
  })
}
