import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { classifyMessage, isCorrection } from '@dsh-mind/shared/corrections/is-correction'
import { accuracy, againstTargets, flaggedShare, type Flags } from './corrections/quality.ts'
import { crossValidate } from './corrections/refit.ts'
import { foldsByOwner, LANGUAGES, readRows, type Row } from './corrections/rows.ts'
import { speed } from './corrections/speed.ts'
import { dataFolder, report } from './kit/report.ts'

const FOLDS = 5

const shipped: Flags = row => isCorrection(row.text, { first: row.first, previous: row.prev })

function reportInSample(rows: Row[], durableByKeyword: Row[]): void {
  const notCorrections = rows.filter(row => row.label === 'other' || row.label === 'failure_report')
  report('Corrections: in-sample (patterns and points were written with these rows in view)', [
    ...againstTargets(rows, shipped),
    { name: 'Durable corrections found, keyword sample', value: flaggedShare(durableByKeyword, shipped).value },
    {
      name: 'Other rows and failure reports taken for an explicit rule',
      value: flaggedShare(notCorrections, row => classifyMessage(row.text) === 'rule').value,
    },
  ])
}

function reportByOwner(rows: Row[]): void {
  const folds = foldsByOwner(rows, FOLDS)
  const refitted = crossValidate(folds)
  report('Corrections: points and threshold cross-validated by owner (patterns still in-sample)', [
    ...againstTargets(rows, refitted),
    ...LANGUAGES.flatMap(({ lang, name }) =>
      folds.map((fold, index) => {
        const own = fold.filter(row => row.lang === lang)
        return {
          name: `${name}, fold ${index + 1}`,
          value: `${accuracy(own, refitted).value} (shipped: ${accuracy(own, shipped).value})`,
        }
      }),
    ),
  ])
}

report('Corrections: time', speed())

const data = dataFolder('Corrections: accuracy')
if (data !== undefined) {
  const rows = readRows(join(data, 'corrections', 'dev.jsonl'))
  reportInSample(rows, readRows(join(data, 'corrections', 'dev-durable.jsonl')))
  reportByOwner(rows)
}

const { unseen } = parseArgs({ options: { unseen: { type: 'string' } }, strict: false }).values
if (typeof unseen === 'string') report('Corrections: unseen owners', againstTargets(readRows(unseen), shipped))
