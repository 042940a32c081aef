import { bootHost, pluginRow, type Row } from '@dsh-mind/testkit/host'
import type { ModelRequest, Reply } from '@dsh-mind/testkit/model'
import { createWorld, type World } from '@dsh-mind/testkit/world'
import { type Measure, times } from '../kit/report.ts'
import { CALM, FILES, TROUBLED } from './scenarios.ts'

/** As a provider lays a request out: the system prompt, the tools, then the other messages. */
function laidOut({ body: { messages, tools } }: ModelRequest): Buffer {
  return Buffer.from([messages[0], tools, ...messages.slice(1)].map(part => JSON.stringify(part)).join(''))
}

function bytesOutsidePrefix(requests: ModelRequest[]): number {
  const sent = requests.map(laidOut)
  return sent.slice(1).reduce((sum, request, index) => {
    const shared = request.findIndex((byte, at) => byte !== sent[index]?.[at])
    return sum + (shared < 0 ? 0 : request.length - shared)
  }, 0)
}

async function play(world: World, rows: Row[]): Promise<Record<'calm' | 'troubled', ModelRequest[]>> {
  const host = await bootHost(world, rows)
  const turn = async (replies: Reply[]): Promise<ModelRequest[]> => (await host.open()).say('Work on it', replies)
  const requests = { calm: await turn(CALM), troubled: await turn(TROUBLED) }
  await host.stop()
  return requests
}

export async function promptCost(): Promise<Measure[]> {
  const world = await createWorld(FILES)
  try {
    const bare = await play(world, [])
    const ours = await play(world, [pluginRow('yogacara')])
    const section = await play(world, [pluginRow('yogacara', { placement: 'section', domain: 'section' })])
    if (!ours.troubled.at(-1)?.text.includes('⚠ 我见')) throw new Error('the troubled turn raised no warning')

    const cost = (name: string, run: typeof bare, kind: 'calm' | 'troubled', limit?: number): Measure => {
      const [bytes, baseline] = [bytesOutsidePrefix(run[kind]), bytesOutsidePrefix(bare[kind])]
      const value = `${times(bytes / baseline, 3)} (${bytes} against ${baseline})`
      return { name, value, ...(limit && { target: times(limit), met: bytes / baseline <= limit }) }
    }
    const added = Buffer.byteLength(ours.calm[0]?.raw ?? '') - Buffer.byteLength(bare.calm[0]?.raw ?? '')
    const blocks = ours.troubled.at(-1)?.text.match(/<self_state>[^]*?<\/self_state>/g) ?? []
    return [
      cost('Bytes outside the cached prefix, calm', ours, 'calm', 1.01),
      cost('Bytes outside the cached prefix, troubled', ours, 'troubled', 1.1),
      cost('The same with `placement: section`', section, 'troubled'),
      {
        name: 'Bytes added to a calm request, tools included',
        value: String(added),
        target: '1300',
        met: added <= 1300,
      },
      {
        name: 'Bytes of each block sent in the troubled turn',
        value: blocks.map(block => Buffer.byteLength(block)).join(', '),
      },
    ]
  } finally {
    await world.close()
  }
}
