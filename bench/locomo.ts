// Local recall on LoCoMo, and how often unrelated prompts get past the floor. See docs/benchmarks/coding-memory.md.
import type { MindmemosService } from '../packages/mindmemos/src/index.ts'
import { dataFolder, type Measure, percent, report } from './kit/report.ts'
import { type Conversation, type Prompt, readCodingPrompts, readConversations } from './locomo/data.ts'
import { withLocalMemory } from './mindmemos/local-memory.ts'

const TITLE = 'mindmemos: local recall'
const RECALL_TARGET = 0.62
const NOISE_TARGET = 0.1

interface Result {
  name: string
  recallAt5: number[]
  recallAt10: number[]
  /** For each unrelated prompt, 1 if it found anything. */
  noise: { lang: string; found: number }[]
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length

async function measure(memory: MindmemosService, conversation: Conversation, prompts: Prompt[]): Promise<Result> {
  for (const { id, messages } of conversation.sessions) await memory.add(messages, { sessionId: id })
  const result: Result = { name: conversation.name, recallAt5: [], recallAt10: [], noise: [] }
  for (const { text, evidence } of conversation.questions) {
    for (const [topK, recalls] of [
      [5, result.recallAt5],
      [10, result.recallAt10],
    ] as const) {
      const hits = await memory.search(text, { topK })
      recalls.push(mean(evidence.map(turn => Number(hits.some(hit => hit.memory.startsWith(turn))))))
    }
  }
  for (const { text, lang } of prompts)
    result.noise.push({ lang, found: Number((await memory.search(text)).length > 0) })
  return result
}

const noiseOf = (results: Result[], lang?: string): number =>
  mean(results.flatMap(({ noise }) => noise.filter(prompt => !lang || prompt.lang === lang).map(({ found }) => found)))

function measuresOf(results: Result[]): Measure[] {
  const recalls = results.flatMap(result => result.recallAt5)
  const noise = (name: string, share: number): Measure => ({
    name,
    value: percent(share),
    target: percent(NOISE_TARGET, 0),
    met: share <= NOISE_TARGET,
  })
  return [
    {
      name: `Recall@5, floor on (${recalls.length} questions)`,
      value: mean(recalls).toFixed(3),
      target: RECALL_TARGET.toFixed(2),
      met: mean(recalls) >= RECALL_TARGET,
    },
    { name: 'Recall@10', value: mean(results.flatMap(result => result.recallAt10)).toFixed(3) },
    noise('Unrelated coding prompts that find anything', noiseOf(results)),
    noise('The English ones alone', noiseOf(results, 'en')),
    ...results.map(result => ({
      name: `${result.name}: recall@5; English prompts that find anything`,
      value: `${mean(result.recallAt5).toFixed(3)}; ${percent(noiseOf([result], 'en'))}`,
    })),
  ]
}

const folder = dataFolder(TITLE)
if (folder) {
  const prompts = readCodingPrompts(folder)
  const results: Result[] = []
  for (const conversation of readConversations(folder))
    results.push(await withLocalMemory(memory => measure(memory, conversation, prompts)))
  report(TITLE, measuresOf(results))
}
