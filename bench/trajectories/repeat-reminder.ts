import type { Step } from './runs.ts'

const FIRST_REMINDER = 3

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
}

/** dsh's stock rule: it speaks at the third call in a row with the same tool and arguments, whatever they returned. */
export function reminds(steps: Step[]): boolean {
  const calls = steps.map(({ tool, args }) => tool + JSON.stringify(args, sortKeys))
  let repeats = 0
  return calls.some((call, index) => {
    repeats = call === calls[index - 1] ? repeats + 1 : 1
    return repeats >= FIRST_REMINDER
  })
}
