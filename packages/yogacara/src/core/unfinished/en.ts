import { pattern, regex, regexWith } from '@dsh-mind/shared/rules/pattern'
import { words } from '../prose.ts'

const WORK = words(
  /(?:re-?)?(?:run|check|read|try|test|build|write|start|install)|double-check|look|take a (?:\w+ )?look|see (?:what|how|if|whether|the)/,
  /fix|add|create|update|edit|implement|verify|search|grep|find|inspect|examine|investigate|explore|open|reproduce|apply/,
  /use the \w+ tool|set up|continue|proceed|confirm|remove|replace|move|debug|commit|push|modify|patch|do (?:that|this|it)/,
)
const LEAD = /(?:^\W*|[,:;—–] ?|\b(?:so|and) )(?:(?:now|next|first|then),? )?/
const ACTION = regex`(?:(?:now|first|also|just|go ahead and|\w+ly) ){0,2}${WORK}\b`

export const en = {
  /** The agent is about to act. */
  begins: pattern(regexWith('i')`${LEAD}let me ${ACTION}`, 'Now let me run the suite:', 'Let me know'),
  /** The agent will act, perhaps in a later turn. */
  intends: pattern(
    words(
      regex`${LEAD}(?:I'll|I will|I(?:'m| am) going to|I need to|let's) ${ACTION}`,
      /^(?:now )?(?:re-?)?(?:running|checking|reading|fixing|updating|writing|adding|applying)\b.*(?::|\bnow\.*)$/,
    ),
    ["Next I'll add the route.", 'Running the tests:'],
    ["I'll keep that in mind.", 'Running it takes a minute.'],
  ),
  atOnce: pattern(/\b(?:now|next|first|right away)\b/i, 'now', 'known'),
  /** The stop is meant: the agent offers, waits, or speaks of later. */
  waits: pattern(
    /\b(?:you|your|once|when(?:ever)?|after|unless|until|as soon as|let me know|wait\w*|background|later|future|from now on|going forward|next (?:time|session|turn)|please|approv\w+|(?:is|are) (?:still |now )?running)\b|\bif (?:needed|so|that)/i,
    'once it ends',
    'the suite',
  ),
}
