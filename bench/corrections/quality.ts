import { percent, type Measure } from '../kit/report.ts'
import { LANGUAGES, type Row } from './rows.ts'

export type Flags = (row: Row) => boolean

export function flaggedShare(rows: Row[], flags: Flags): { share: number; value: string } {
  const flagged = rows.filter(flags).length
  const share = flagged / rows.length
  return { share, value: `${flagged} of ${rows.length} (${percent(share, 0)})` }
}

/** Corrections against `other` rows; failure reports and unsure rows are left out. */
export function accuracy(rows: Row[], flags: Flags): { precision: number; recall: number; value: string } {
  const corrections = rows.filter(row => row.label === 'correction')
  const found = corrections.filter(flags).length
  const falseAlarms = rows.filter(row => row.label === 'other' && flags(row)).length
  const precision = found / (found + falseAlarms)
  const recall = found / corrections.length
  return { precision, recall, value: `${precision.toFixed(2)} / ${recall.toFixed(2)}` }
}

export function againstTargets(rows: Row[], flags: Flags): Measure[] {
  const shareOf = (keep: Flags): ReturnType<typeof flaggedShare> => flaggedShare(rows.filter(keep), flags)
  const durable = shareOf(row => row.durable)
  const failures = shareOf(row => row.label === 'failure_report')
  return [
    ...LANGUAGES.map(({ lang, name, target }) => {
      const { precision, recall, value } = accuracy(
        rows.filter(row => row.lang === lang),
        flags,
      )
      const goal = target.toFixed(2)
      return {
        name: `${name} precision / recall`,
        value,
        target: `${goal} / ${goal}`,
        met: Math.min(precision, recall) >= target,
      }
    }),
    ...LANGUAGES.map(({ lang, name }) => ({
      name: `${name} alarms of any row that are corrections`,
      value: flaggedShare(
        rows.filter(row => row.lang === lang && flags(row)),
        ({ label }) => label === 'correction',
      ).value,
    })),
    { name: 'Durable corrections found', value: durable.value, target: '80%', met: durable.share >= 0.8 },
    { name: 'Failure reports flagged', value: failures.value, target: 'at most 25%', met: failures.share <= 0.25 },
    { name: 'Unsure rows flagged', value: shareOf(row => row.label === 'unsure').value },
  ]
}
