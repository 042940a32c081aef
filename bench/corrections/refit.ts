import { toClauses } from '@dsh-mind/shared/corrections/clauses'
import { typedProse } from '@dsh-mind/shared/corrections/prose'
import { POINTS, score, signsIn, statesRule, type Points } from '@dsh-mind/shared/corrections/score'
import type { Sign } from '@dsh-mind/shared/corrections/weights'
import { accuracy, type Flags } from './quality.ts'
import type { Row } from './rows.ts'

const START = 7
const PASSES = 10
/** Points per unit of log-odds, the score at even odds, and the pull of each sign towards its start. */
const SCALE = 3
const EVEN_ODDS = 10
const PULL = 0.05

interface Reading {
  isRule: boolean
  signs: Sign[]
}
const readings = new Map<Row, Reading>()

function read(row: Row): Reading {
  const known = readings.get(row)
  if (known) return known
  const clauses = toClauses(typedProse(row.text) ?? '')
  const reading = { isRule: statesRule(clauses), signs: signsIn(clauses, row.first, row.prev) }
  readings.set(row, reading)
  return reading
}

function logLoss(rows: Row[], points: Points): number {
  return rows.reduce((sum, row) => {
    const logOdds = (score(read(row).signs, points) - EVEN_ODDS) / SCALE
    return sum + Math.log1p(Math.exp(row.label === 'correction' ? -logOdds : logOdds))
  }, 0)
}

/** Coordinate descent. Of the shipped points it knows only whether each sign speaks for or against. */
function fitPoints(rows: Row[]): Points {
  const signs = Object.keys(POINTS) as Sign[]
  const startOf = (sign: Sign): number => START * Math.sign(POINTS[sign])
  const points = Object.fromEntries(signs.map(sign => [sign, startOf(sign)])) as Points
  for (let pass = 0; pass < PASSES; pass++) {
    for (const sign of signs) {
      const affected = rows.filter(row => read(row).signs.includes(sign))
      const cost = (value: number): number =>
        logLoss(affected, { ...points, [sign]: value }) + PULL * (value - startOf(sign)) ** 2
      points[sign] = leastBy([points[sign], points[sign] - 1, points[sign] + 1], cost)
    }
  }
  return points
}

function leastBy(values: number[], cost: (value: number) => number): number {
  const costs = values.map(cost)
  return values[costs.indexOf(Math.min(...costs))] ?? Number.NaN
}

function refit(training: Row[]): Flags {
  const scored = training.filter(row => row.label === 'correction' || row.label === 'other')
  const points = fitPoints(scored)
  const flagsAt =
    (threshold: number): Flags =>
    row =>
      read(row).isRule || score(read(row).signs, points) >= threshold
  const thresholds = Array.from({ length: 15 }, (_, index) => index + 1)
  // The least sum of inverses is the best F1.
  return flagsAt(
    leastBy(thresholds, threshold => {
      const { precision, recall } = accuracy(scored, flagsAt(threshold))
      return 1 / precision + 1 / recall
    }),
  )
}

/** Judges each row with points and a threshold fitted on the other folds. */
export function crossValidate(folds: Row[][]): Flags {
  const flagged = new Set(folds.flatMap(fold => fold.filter(refit(folds.filter(other => other !== fold).flat()))))
  return row => flagged.has(row)
}
