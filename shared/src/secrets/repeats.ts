// A secret or private text that the user has typed is hidden wherever it is repeated, also with no name or tag around it.
import { anyOf, pattern, regexWith } from '../rules/pattern.ts'
import { secretsIn } from './mask.ts'
import { PRIVATE_MARK, privateTexts } from './private.ts'
import { LOOKS, looksOf, MASK } from './values.ts'

const MAX_KNOWN = 200
const MIN_CHARS = 4
const MAX_CHARS = 500
/** Of a long paste, only the start is searched for secrets to look out for. */
const MAX_READ_CHARS = 20_000
const QUESTION_CHARS = 300
/** Hiding a part of these would break a tag or a mark. */
const MARKS = `</private> ${PRIVATE_MARK} ${MASK}`

/** A word with a digit, such as a code, which the agent may repeat without the sentence around it. */
const CODE_WORD = /[\w@.+-]{0,80}\d(?:[\w@.+-]{0,80}\w)?/g
const SECRET_NAME = /pass(?:word|phrase)|api.?key|token|secret|密[码碼钥鑰]|口令|令牌/
const ASKS_FOR_SECRET = pattern(
  regexWith(
    'i',
  )`(?:what(?:'s| is)|need|provide|paste|enter|send|share|give|tell|提供|输入|告诉|需要)[^.?。？\n]{0,40}${SECRET_NAME}|${SECRET_NAME}是(?:什么|多少)`,
  ['What is the database password?', '请提供 API key'],
  'The token expired. What is next?',
)
const BARE_ANSWER = pattern(
  /^(?:(?:it's|it is|use|try|here(?: it is)?):? |就?[是用] ?)?[`"']?([!-~]+?)[`"']?[.。]?$/i,
  ["it's walnut7", '是 walnut7'],
  'see line 7',
)

export interface KnownSecrets {
  /** Notes what the agent last said or asked, since the answer to "What is the password?" has no name beside it. */
  noteQuestion(text: string): void
  learn(typed: string): void
  isEmpty(): boolean
  /** In a command line, the single lines of a pasted private block stay, so that `npm test` is still read as a check. */
  hide(text: string, isCommand?: boolean): string
}

/** An ordinary word, such as the password `postgres`, would be hidden in too much. */
const isDistinctive = (text: string): boolean => looksOf(text) >= LOOKS.password

function secretsOf(typed: string, question: string): string[] {
  const answer = typed.length <= MAX_CHARS && ASKS_FOR_SECRET.test(question) && BARE_ANSWER.exec(typed.trim())?.[1]
  return [...secretsIn(typed.slice(0, MAX_READ_CHARS)), answer || ''].filter(isDistinctive)
}

/** Nothing that is a part of `folder` is hidden, since paths in the project must still be recognised. */
export function createKnownSecrets(folder = ''): KnownSecrets {
  const spared = `${MARKS} ${folder.toLowerCase()}`
  const known = new Map<string, { mark: string; isLine: boolean }>()
  let search: RegExp | undefined
  let question = ''

  function add(pieces: string[], mark: string, isLine = false): void {
    for (const piece of pieces.map(each => each.trim().toLowerCase())) {
      if (piece.length < MIN_CHARS || piece.length > MAX_CHARS || spared.includes(piece)) continue
      // A tool call holds it with JSON's escapes.
      for (const form of [piece, JSON.stringify(piece).slice(1, -1)]) {
        if (!isLine || !known.has(form)) known.set(form, { mark, isLine })
      }
      search = undefined
    }
  }

  return {
    noteQuestion(text) {
      question = text.slice(-QUESTION_CHARS)
    },
    learn(typed) {
      for (const text of privateTexts(typed)) {
        const words = text.slice(0, MAX_READ_CHARS).match(CODE_WORD) ?? []
        add([...text.split('\n', MAX_KNOWN), ...words], PRIVATE_MARK, true)
        add([text, ...words.filter(isDistinctive)], PRIVATE_MARK)
      }
      add(secretsOf(typed, question), MASK)
      for (const oldest of [...known.keys()].slice(0, -MAX_KNOWN)) known.delete(oldest)
    },
    isEmpty: () => known.size === 0,
    hide(text, isCommand = false) {
      if (known.size === 0) return text
      search ??= anyOf(
        [...known.keys()].sort((a, b) => b.length - a.length),
        'gi',
      )
      return text.replace(search, found => {
        const { mark = PRIVATE_MARK, isLine = false } = known.get(found.toLowerCase()) ?? {}
        return isCommand && isLine && !found.match(CODE_WORD)?.some(isDistinctive) ? found : mark
      })
    },
  }
}
