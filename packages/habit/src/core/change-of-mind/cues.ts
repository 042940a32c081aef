/** One language's ways to mark a change. */
export interface Cues {
  /** A question, a condition or a change that is denied. No cue counts inside it. */
  unsettled: RegExp
  /** Words that come up in any day's work, so that one of them does not show which habit is meant. */
  everyday: string
  /** Says that a preference has ended. */
  ofRule: Record<string, RegExp>
  /** Says that something has changed, which may as well be a file or a test. */
  ofThing: Record<string, RegExp>
  /** Tells the agent what to use. It marks a change when it also turns down what a habit asks for. */
  choosesOther: RegExp
}
