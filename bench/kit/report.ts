import { parseArgs } from 'node:util'

export interface Measure {
  name: string
  value: string
  target?: string
  /** Whether the value meets the target; absent for a figure given for comparison. */
  met?: boolean
}

/** Prints one benchmark's figures as a Markdown table. */
export function report(title: string, measures: Measure[]): void {
  const verdict = (met?: boolean): string => (met === undefined ? '' : met ? 'met' : 'MISSED')
  const rows = measures.map(
    ({ name, value, target = '', met }) => `| ${name} | ${value} | ${target} | ${verdict(met)} |`,
  )
  console.log([`\n## ${title}\n`, '| Measure | Result | Target | |', '|---|---|---|---|', ...rows].join('\n'))
}

/** The folder given as `--data`. Without one, says that `title` is skipped. */
export function dataFolder(title: string): string | undefined {
  const { data } = parseArgs({ options: { data: { type: 'string' } }, strict: false }).values
  if (typeof data === 'string') return data
  console.log(`\n## ${title}\n\nSkipped: it needs \`--data FOLDER\` (see docs/benchmarks.md).`)
  return undefined
}

export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN
}

export const median = (values: number[]): number => quantile(values, 0.5)

export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`

export const times = (ratio: number, digits = 2): string => `${ratio.toFixed(digits)}x`
