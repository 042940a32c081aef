import { type Measure, median, quantile, times } from '../kit/report.ts'
import { readCodingPrompts, readConversations } from '../locomo/data.ts'
import { withLocalMemory } from './local-memory.ts'

const MESSAGES = 100_000
const QUERIES_OF_A_KIND = 400

const sample = <T>(all: T[]): T[] => all.filter((_, index) => index % Math.ceil(all.length / QUERIES_OF_A_KIND) === 0)

/** The store repeats the conversations and the prompts, so every word of every query is far commoner than in real use. */
export function measureSearchTime(dataFolder: string, cliStartMs: number): Promise<Measure[]> {
  const conversations = readConversations(dataFolder)
  const prompts = readCodingPrompts(dataFolder).map(({ text }) => text)
  const promptSessions = Map.groupBy(prompts, (_, index) => Math.floor(index / 20)).values()
  const sessions = [
    ...conversations.flatMap(conversation =>
      conversation.sessions.map(({ messages }) => messages.map(({ content }) => content)),
    ),
    ...promptSessions,
  ]
  const kinds = {
    'LoCoMo questions': conversations.flatMap(({ questions }) => questions.map(({ text }) => text)),
    'coding prompts': prompts,
  }

  return withLocalMemory(async memory => {
    for (let added = 0, session = 0; added < MESSAGES; session++) {
      const texts = sessions[session % sessions.length] ?? []
      const messages = texts.map(text => ({ role: 'user', content: `${text} (${added++})`, timestamp: added * 60_000 }))
      await memory.add(messages, { sessionId: `session-${session}` })
    }
    const measures: Measure[] = []
    for (const [kind, queries] of Object.entries(kinds)) {
      const timings: number[] = []
      for (const query of sample(queries)) {
        const start = performance.now()
        await memory.search(query)
        timings.push(performance.now() - start)
      }
      const slow = quantile(timings, 0.95)
      const value = `${times(slow / cliStartMs)} (${slow.toFixed(0)} ms; median ${median(timings).toFixed(0)} ms)`
      measures.push({
        name: `95th percentile over a CLI start: ${kind}`,
        value,
        target: '0.2x',
        met: slow <= cliStartMs / 5,
      })
    }
    return measures
  })
}
