import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { PROJECT } from './project.ts'

export async function started(config?: object, files: Record<string, string> = {}) {
  const world = await testWorld({ ...PROJECT, ...files })
  const boot = (options = config) => bootHost(world, [pluginRow('yogacara', options)])
  const host = await boot()
  return { world, boot, host, session: await host.open() }
}

/** The block in force for a request: the one in the system prompt, or else in the latest snapshot of the context. */
export function blockOf(request): string {
  const { messages } = request.body
  const snapshot = messages.findLast(({ content }) => content?.startsWith('Current runtime context'))
  return /<self_state>[^]*<\/self_state>/.exec(`${messages[0].content}${snapshot?.content}`)?.[0] ?? ''
}

export const lastResult = (request): string => request.body.messages.findLast(({ role }) => role === 'tool').content

export const note = (situation: string, text: string) =>
  tool('self_appraise', { gate: 'tongue', situation, outcome: 'adverse', note: text })

export const missingFile = (times: number) => Array.from({ length: times }, () => bash('cat gone.txt'))
