import { says, type Phrases } from './cue.ts'
import type { Message } from './shape.ts'

/** An agent often follows its question with a few options or a closing line. */
const TAIL = 200
const QUESTION = /[?？](?![\w.=?])|吗|嗎|\b(?:let me know (?:if|whether)|should I|shall I|want me to|would you like)\b/i

const NO: Phrases = {
  opening: true,
  en: [
    /(no+|nope|nah|naw)($| (i|im|it|its|we|there|thats|dont|not|need|just|please|keep|leave|lets))/,
    /not (yet|now|really|for now)|(i )?dont( bother| think so| need \w+| do (it|that))?$/,
  ],
  zh: [/不+(是的?|要|了|行|可以)?[了啊吧]?$|没有了?$|(暂时|先)?不(用|需要|必)|(暂时|先)(不|别)/],
}

/** The agent asked something, and the message starts by saying no to it. */
export function answersNo({ clauses, previous }: Message): boolean {
  return QUESTION.test(previous.trimEnd().slice(-TAIL)) && says(clauses.all, NO)
}
