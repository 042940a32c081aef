import { isCorrection } from '@dsh-mind/shared/corrections/is-correction'
import { MAX_PROSE } from '@dsh-mind/shared/corrections/prose'
import type { Measure } from '../kit/report.ts'
import { cost, filled, growth, MEGABYTE, type Work } from './growth.ts'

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

function once(name: string, work: () => unknown): Measure {
  const start = performance.now()
  work()
  return { name, value: `${(performance.now() - start).toFixed(1)} ms` }
}

/** Must run before any other use of the detector, which compiles its patterns as it needs them. */
export function speed(): Measure[] {
  const detect: Work = text => isCorrection(text, { previous: text })
  const usual = 'The table is too wide, and I asked for one column per month, not one per week.'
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
  ]
}
