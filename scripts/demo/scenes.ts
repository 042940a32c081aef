import { setTimeout as sleep } from 'node:timers/promises'
import type { Host, Session } from '@dsh-mind/testkit/host'
import { bash, type ModelRequest, type Reply, tool } from '@dsh-mind/testkit/model'
import type { World } from '@dsh-mind/testkit/world'
import { heading, labelled, say } from './screen.ts'

export const PROJECT_FILES: Record<string, string> = {
  'package.json': '{ "type": "module" }\n',
  'sum.js': 'export const sum = (a, b) => a - b\n',
  'sum.test.js': "import assert from 'node:assert'\nimport { sum } from './sum.js'\nassert.equal(sum(2, 3), 5)\n",
}

const RULE = 'Use pnpm, not npm, for every package command in this project.'

/** The demo fails, and does not pretend, when a plugin did not do what the text says. */
function insist<T>(value: T, claim: string): NonNullable<T> {
  if (!value) throw new Error(`the demo expected that ${claim}`)
  return value
}

/** The lines of the newest message that holds `marker`, from the paragraph that holds it. */
function sentAround(request: ModelRequest | undefined, marker: string): string | undefined {
  const content = request?.body.messages.findLast(message => message.content?.includes(marker))?.content
  if (!content) return undefined
  return content.slice(content.lastIndexOf('\n\n', content.indexOf(marker)) + 1).trim()
}

async function turn(session: Session, prompt: string, replies: Reply[]): Promise<ModelRequest[]> {
  labelled('user', prompt)
  const script = replies.map(reply => (): Reply => {
    labelled('model', reply.text ?? `${reply.tool}: ${String(reply.args?.command ?? reply.args?.file_path)}`)
    return reply
  })
  const requests = await session.say(prompt, script)
  await session.flush()
  return requests
}

export async function catchALoop(_: World, host: Host): Promise<void> {
  heading('1. yogacara catches a loop')
  const runTests = bash('node --test')
  const requests = await turn(await host.open(), 'Make the failing test pass.', [
    ...Array.from({ length: 4 }, () => runTests),
    tool('read', { file_path: 'sum.js' }),
    tool('edit', { file_path: 'sum.js', old_string: 'a - b', new_string: 'a + b' }),
    runTests,
    { text: 'sum() subtracted. It adds now, and the test passes.' },
  ])
  const step = requests.findIndex(request => request.text.includes('⚠'))
  say(`The first request held no <self_state>. Request ${step + 1} of ${requests.length} warned:`)
  insist(!sentAround(requests[0], '<self_state>'), 'calm work adds no block')
  labelled('sent', insist(sentAround(requests[step], '<self_state>'), 'the loop is caught'))
}

async function showRuleInNewSession(host: Host, expected: boolean): Promise<void> {
  const [request] = await (await host.open()).say('Hi')
  const sent = sentAround(request, RULE)
  insist(Boolean(sent) === expected, 'the rule reaches a prompt after the second gate, and not before')
  if (sent) labelled('sent', sent)
  else say('  A new session is not sent the rule.')
}

export async function learnAHabit({ model }: World, host: Host): Promise<void> {
  heading('2. habit turns corrections into a rule, behind two gates')
  model.side = {
    text: JSON.stringify({
      habits: [{ habit: RULE, confidence: 'high', scope: 'project', evidence: [1, 2, 3], guard: { command: 'npm' } }],
    }),
  }
  const session = await host.open()
  await turn(session, 'How do I add zod here?', [{ text: 'Run npm install zod.' }])
  await turn(session, "No, don't use npm. We use pnpm.", [{ text: 'Run pnpm add zod, then npm test.' }])
  await turn(session, 'I told you not to use npm.', [{ text: 'Run pnpm test, then npm run build.' }])
  await turn(session, "That's wrong again, stop using npm.", [{ text: 'Run pnpm build.' }])
  for (let tries = 0; tries < 100 && host.ctx.habit.snapshot().length === 0; tries++) await sleep(50)

  say(`The scripted judge was called ${model.sideRequests.length} time, with:`)
  labelled('sent', insist(model.sideRequests[0]?.body.messages.at(-1)?.content, 'the judge is called'))
  const { id } = insist(host.ctx.habit.snapshot()[0], 'a candidate waits')
  await showRuleInNewSession(host, false)
  for (const gate of ['confirm', 'activate']) {
    labelled('user', `/habit ${gate} ${id}`)
    labelled('shown', (await session.command(`/habit ${gate} ${id}`)).text)
    await showRuleInNewSession(host, gate === 'activate')
  }
}

export async function stopACall(_: World, host: Host): Promise<void> {
  heading("3. The rule's guard stops a call that breaks it")
  const requests = await turn(await host.open(), 'Which version of the package manager is installed?', [
    bash('npm --version'),
    { text: 'That was npm. I will use pnpm.' },
  ])
  const result = requests.at(-1)?.body.messages.findLast(({ role }) => role === 'tool')?.content
  labelled('sent', insist(result?.includes(RULE) ? result : '', 'the call is denied with the rule'))
}

export async function rememberAFact(_: World, host: Host): Promise<void> {
  heading('4. mindmemos stores a fact and recalls it in the next session')
  await turn(await host.open(), 'Our staging database listens on port 6543.', [{ text: 'Noted.' }])
  say('A new session:')
  const [request] = await turn(await host.open(), 'Which port does the staging database listen on?', [
    { text: 'Port 6543.' },
  ])
  const banner = insist(sentAround(request, '<relevant-memories'), 'a memory is recalled')
  labelled('sent', insist(banner.includes('6543') ? banner : '', 'it is the stored fact'))
}

export async function resumeWork(_: World, host: Host): Promise<void> {
  heading('5. mindmemos knows where you were')
  await turn(await host.open(), 'Add a product function.', [
    tool('write', { file_path: 'product.js', content: 'export const product = (a, b) => a * b\n' }),
    { text: 'I wrote product.js, but have not tested it. Next, it needs a test.' },
  ])
  say('A new session:')
  const [request] = await turn(await host.open(), 'Where were we?', [{ text: 'product.js still needs a test.' }])
  const banner = sentAround(request, '<relevant-memories')
  labelled('sent', insist(banner?.includes('product.js') ? banner : '', 'the last work is recalled'))
}
