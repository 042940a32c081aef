import fs from 'node:fs'
import path from 'node:path'

interface Turn {
  speaker: string
  dia_id: string
  text: string
}

interface Sample {
  sample_id: string
  conversation: Record<string, unknown>
  qa: { question: string; evidence: string[]; category: number }[]
}

export interface Conversation {
  name: string
  sessions: { id: string; messages: { role: string; content: string; timestamp: number }[] }[]
  /** Each with the text of its evidence turns. */
  questions: { text: string; evidence: string[] }[]
}

export interface Prompt {
  text: string
  lang: string
  source: string
}

const contentOf = ({ speaker, text }: Turn): string => `${speaker}: ${text}`

/** Reads a time such as `1:56 pm on 8 May, 2023`. */
const timeOf = (text: string): number => Date.parse(`${text.split(' on ').reverse().join(' ')} UTC`)

function toConversation({ sample_id, conversation, qa }: Sample): Conversation {
  const keys = Object.keys(conversation).filter(key => /^session_\d+$/.test(key))
  const turnsOf = (key: string): Turn[] => conversation[key] as Turn[]
  const byId = new Map(keys.flatMap(turnsOf).map(turn => [turn.dia_id, contentOf(turn)]))
  const sessions = keys.map(id => {
    const timestamp = timeOf(String(conversation[`${id}_date_time`]))
    return { id, messages: turnsOf(id).map(turn => ({ role: 'user', content: contentOf(turn), timestamp })) }
  })
  const questions = qa
    .filter(({ category }) => category <= 4)
    .map(({ question, evidence }) => ({
      text: question,
      evidence: evidence.flatMap(ids => ids.split(/[;\s]+/)).flatMap(id => byId.get(id) ?? []),
    }))
  return { name: sample_id, sessions, questions: questions.filter(({ evidence }) => evidence.length > 0) }
}

/** Every `.json` file of `locomo/`, in the format of the public data set. */
export function readConversations(dataFolder: string): Conversation[] {
  const folder = path.join(dataFolder, 'locomo')
  const files = fs.readdirSync(folder).filter(name => name.endsWith('.json'))
  return files
    .flatMap(name => JSON.parse(fs.readFileSync(path.join(folder, name), 'utf8')) as Sample[])
    .map(toConversation)
}

/** Real prompts to coding agents, which have nothing to do with the conversations. */
export function readCodingPrompts(dataFolder: string): Prompt[] {
  const lines = fs.readFileSync(path.join(dataFolder, 'corrections', 'dev.jsonl'), 'utf8').split('\n')
  return lines.filter(line => line.trim()).map(line => JSON.parse(line) as Prompt)
}
