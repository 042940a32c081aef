import { isCorrection } from '@dsh-mind/shared/corrections/is-correction'
import { MAX_PROSE } from '@dsh-mind/shared/corrections/prose'
import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import { median, times, type Measure } from '../kit/report.ts'

const MEGABYTE = 2 ** 20
/** Ten times the text takes ten times as long when linear, and a hundred times when quadratic. */
const MOST_GROWTH = 25

const LONG_MESSAGES = {
  'typed prose': 'No, that is not what I asked for. ',
  'a pasted log': '12:00:01 WARN you should not call this twice\n',
  'code fences': '```\nnot this\n```\n',
  'blank lines': ' \n',
}
const HOSTILE_MESSAGES = [
  'a',
  'a.',
  'a-',
  'not ',
  'you ',
  'put it ',
  'dont ',
  'why is it ',
  'what i ',
  'ok ',
  ' ',
  '"',
  '`',
  "' ",
  '(',
  '<a b="',
  '不',
  '你把',
  '以后',
  '每次',
  '先',
  '和',
  'e\u0301\u0316',
  '\ufdfa',
]
const HOSTILE_SECRETS = ['token=', 'token="', 'key ', '密码', 'sk-', 'eyJ', '://a:', 'curl ', 'mysql ', '\\', ' ']
const ORDINARY_CODE = 'export function total(items) {\n  return items.reduce((sum, item) => sum + item.price, 0)\n}\n'

type Work = (text: string) => unknown
const filled = (unit: string, length: number): string => unit.repeat(Math.floor(length / unit.length))

/** CPU milliseconds a call, so that a busy machine does not count. */
function cost(work: Work, text: string): number {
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

function growth(name: string, work: Work, units: string[], length: number): Measure {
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

function once(name: string, work: () => unknown): Measure {
  const start = performance.now()
  work()
  return { name, value: `${(performance.now() - start).toFixed(1)} ms` }
}

/** Must run before any other use of the detector, which compiles its patterns as it needs them. */
export function speed(): Measure[] {
  const detect: Work = text => isCorrection(text, { previous: text })
  const usual = 'The table is too wide, and I asked for one column per month, not one per week.'
  const masked: Work = text => maskSecrets(`password=${text}`)
  return [
    once('First message of a process', () => isCorrection('Fix the failing parser test', { first: true })),
    once('First later message in English', () => detect(usual)),
    once('First later message in Chinese', () => detect('表格太宽了，我要的是每月一列')),
    ...Object.entries(LONG_MESSAGES).map(([kind, unit]) => growth(`1 MB of ${kind}`, detect, [unit], MEGABYTE)),
    {
      name: `Worst of ${HOSTILE_MESSAGES.length} repeats, at the length cap`,
      value: `${Math.max(...HOSTILE_MESSAGES.map(unit => cost(detect, filled(unit, MAX_PROSE)))).toFixed(1)} ms`,
    },
    growth(`Worst of ${HOSTILE_MESSAGES.length} repeats, 1 MB`, detect, HOSTILE_MESSAGES, MEGABYTE),
    { name: 'A usual message, once compiled', value: `${cost(detect, usual).toFixed(2)} ms` },
    growth('Masking 1 MB of code', maskSecrets, [ORDINARY_CODE], MEGABYTE),
    growth(`Masking the worst of ${HOSTILE_SECRETS.length} repeats, 1 MB`, masked, HOSTILE_SECRETS, MEGABYTE),
  ]
}
