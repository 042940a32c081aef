// What each sign in a message means, and how much it counts. en.ts and zh.ts hold the words.

/** A message with this many points is a correction. */
export const THRESHOLD = 7
/** Each further sign in favour counts this much of the one before, so that many faint ones do not add up to much. */
export const FADE = 0.75

/** A cue counts once, however many of its patterns match. */
export const CUE_POINTS = {
  refusal: 13, // "No" or "stop" as the first word.
  verdict: 12, // The work or the claim is called wrong.
  mismatch: 6, // Something is off, with no word on whose fault it is.
  exasperation: 8, // Anger.
  insistence: 4, // Words that press a point.
  negation: 3, // Any "not".
  remark: 4, // Opens by remarking on a thing, not by asking for one.
  undo: 12, // Asks for things as they were.
  removal: 3, // Asks for something to go, which is as often a plain task.
  prohibition: 7, // A bare "don't".
  leadingBan: 9, // Opens with what is not wanted.
  halt: 12, // The agent is to stop what it keeps doing.
  unwanted: 8, // What is there is not needed.
  shouldNot: 9, // What should not be so.
  should: 7, // What should be so.
  contrast: 8, // This, not that.
  alternative: 3, // Names another way.
  narrowing: 3, // Less would do.
  turn: 5, // Turns against what was just said.
  standIn: 8, // Made-up data stands where real data was wanted.
  platform: 8, // The agent assumed the wrong system.
  reordering: 8, // The work is to wait for something else.
  challenge: 12, // "Why did you…?"
  doubt: 6, // A doubt, which may be plain curiosity.
  reminder: 13, // "I said…", "I meant…"
  omission: 10, // The agent left something out.
  overreach: 11, // The agent did harm, too much, or something dishonest.
  yourWork: 5, // The agent's own work is the subject.
  instruction: 6, // What the agent ought to do.
  dislike: 10, // The result displeases.
  excess: 8, // Too much or too little of something.
  tweak: 6, // The result is to be nudged.
  presentState: 3, // Describes the result, usually to set it against the wanted one.
  wish: 4, // "I want it…"
  preference: 10, // Reads as general, without saying that it is to last.
  method: 8, // How to work, put as a plain request.
  language: 18, // Which language to write in. It is meant to last, even in a first message.
  convention: 3, // Invokes the project's own ways.
  failure: -1, // Something is broken, which says nothing of how the agent should work.
  newTask: -5, // Opens with new work.
  brief: -10, // A written brief, whose do's and don'ts are about that task alone.
  taskLimit: -3, // A "don't" that only limits this task.
  approval: -2, // Opens with a yes or with praise.
  inquiry: -4, // Asks in order to learn.
  contentment: -6, // A "no" that closes the matter.
}

export const SHAPE_POINTS = {
  opensSession: -10, // There is usually nothing to object to yet.
  long: -3, // The longer a message, the more cues it holds by chance.
  veryLong: -2, // On top of `long`.
  endsInQuestion: -2, // More often asks than objects.
  answer: -4, // Says no to the agent's question.
}

export type Sign = keyof typeof CUE_POINTS | keyof typeof SHAPE_POINTS
/** `declines` makes an `answer`. The four kinds of rule need no points: see `statesRule`. */
export type Cue =
  | keyof typeof CUE_POINTS
  | 'declines'
  | `${'lasting' | 'opensLasting' | 'absolute' | 'opensAbsolute'}Rule`

/** Cues that count only at the very start of a message. */
// prettier-ignore
export const OPENING: Cue[] = [
  'refusal', 'remark', 'leadingBan', 'turn', 'newTask', 'approval', 'declines', 'opensLastingRule', 'opensAbsoluteRule',
]

/** Cues that do not count in a question, a condition or an aside, where the same words ask or describe. */
// prettier-ignore
export const STATED: Cue[] = [
  'verdict', 'mismatch', 'negation', 'undo', 'removal', 'prohibition', 'unwanted', 'shouldNot', 'should', 'contrast',
  'alternative', 'narrowing', 'standIn', 'platform', 'reordering', 'instruction', 'tweak', 'presentState', 'wish',
  'preference', 'method', 'convention', 'lastingRule', 'absoluteRule',
]

/** A first message is a task unless it has one of these. */
export const FIRST_MESSAGE_CUES: Cue[] = ['leadingBan', 'language', 'preference', 'omission', 'overreach']

/** Signs that another one accounts for. In "No, it still fails!" the refusal and the "still" are about the failure. */
export const EXPLAINS_AWAY: Partial<Record<Sign, Sign[]>> = {
  failure: ['refusal', 'negation', 'exasperation', 'insistence', 'presentState', 'remark', 'turn', 'doubt'],
  answer: ['refusal', 'leadingBan', 'negation'],
  contentment: ['refusal', 'leadingBan', 'negation'],
  leadingBan: ['opensSession'],
  newTask: ['should'],
  taskLimit: ['negation'],
}
