// Turns a command or a path, as a person or the agent typed it, into the keys of seeds.
import { callsMeantBy } from '@dsh-mind/shared/events/tool-call'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import type { Place } from '../calls/paths.ts'
import { situationOfCall } from '../calls/situation.ts'
import { MAX_SITUATION_CHARS, type Storehouse } from './seed.ts'

const KEY = pattern(/^[a-z_]+:(?![\\/]{2})/, ['bash:pytest', 'edit:src/a.ts'], ['npm run test:unit', 'https://a.dev'])
const SENTENCE = pattern(
  /^[a-z]+(?: [a-z]+){0,2} (?:the|an?|it|is|sure|that|this|to|of|with) /i,
  ['make sure it builds', 'find a faster parser'],
  ['docker compose up -d', 'uv run pytest -q'],
)

/** The keys that `typed` may stand for, itself first. `pytest -q` gives `bash:pytest`, among others. */
export function situationsMeantBy(typed: string, place: Place): string[] {
  const text = excerpt(typed, MAX_SITUATION_CHARS).replace(/^`(.+)`$/, '$1')
  if (!text || KEY.test(text) || SENTENCE.test(text)) return [text]
  const keys = callsMeantBy(text).map(({ name, call }) => situationOfCall(name, call, place))
  return [text, ...keys.filter(key => KEY.test(key))]
}

/** The key of the seed that `typed` names, or else the text itself, as a topic. */
export function resolveSituation(typed: string, place: Place, storehouse: Storehouse): string {
  const [text = '', ...keys] = situationsMeantBy(typed, place)
  return keys.find(key => storehouse.find(key)) ?? text
}
