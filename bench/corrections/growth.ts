import { median, times, type Measure } from '../kit/report.ts'

export const MEGABYTE = 2 ** 20
/** Ten times the text takes ten times as long when linear, and a hundred times when quadratic. */
const MOST_GROWTH = 25

export type Work = (text: string) => unknown
export const filled = (unit: string, length: number): string => unit.repeat(Math.floor(length / unit.length))

/** CPU milliseconds a call, so that a busy machine does not count. */
export function cost(work: Work, text: string): number {
  const sample = (): number => {
    const start = process.cpuUsage()
    const until = performance.now() + 10
    let calls = 0
    do {
      work(text)
      calls++
    } while (performance.now() < until)
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000 / calls
  }
  return median([sample(), sample(), sample()])
}

export function growth(name: string, work: Work, units: string[], length: number): Measure {
  const results = units.map(unit => {
    const full = cost(work, filled(unit, length))
    return { full, ratio: full / cost(work, filled(unit, length / 10)) }
  })
  const ratio = Math.max(...results.map(result => result.ratio))
  const slowest = Math.max(...results.map(result => result.full))
  return {
    name,
    value: `${slowest.toFixed(1)} ms, ${times(ratio, 1)} a tenth of it`,
    target: `at most ${MOST_GROWTH}x`,
    met: ratio <= MOST_GROWTH,
  }
}
