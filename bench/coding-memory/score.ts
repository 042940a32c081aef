import type { Query } from './data.ts'
import type { Outcome } from './play.ts'

export function isFound(outcome: Outcome): boolean {
  const { evidence, stale = [] } = outcome.query
  const first = outcome.quotations.find(({ sources }) =>
    sources.some(id => evidence.includes(id) || stale.includes(id)),
  )
  return first?.sources.some(id => evidence.includes(id)) ?? false
}

interface Figure {
  name: string
  of: (outcomes: Outcome[]) => { value: number; count: number }
  targets: { words?: number; model?: number }
}

const shareOf =
  (applies: (query: Query) => boolean, holds: (outcome: Outcome) => boolean): Figure['of'] =>
  outcomes => {
    const own = outcomes.filter(({ query }) => applies(query))
    return { value: own.filter(holds).length / own.length, count: own.length }
  }

const found = (kind: Query['kind']): Figure['of'] =>
  shareOf(query => query.kind === kind && query.evidence.length > 0, isFound)

function relatedShare(outcomes: Outcome[]): ReturnType<Figure['of']> {
  const real = outcomes.filter(({ query }) => query.kind === 'real')
  let [related, all] = [0, 0]
  for (const outcome of real) {
    for (const { chars, sources } of outcome.quotations) {
      all += chars
      if (sources.some(id => outcome.query.related.includes(id.split(':')[0] ?? ''))) related += chars
    }
  }
  return { value: related / all, count: real.length }
}

export const FIGURES: Figure[] = [
  { name: '`fact`', of: found('fact'), targets: { words: 0.9, model: 0.9 } },
  { name: '`update`', of: found('update'), targets: { words: 0.7, model: 0.7 } },
  { name: '`time`', of: found('time'), targets: { words: 0.75, model: 0.75 } },
  { name: '`real` prompts that have evidence', of: found('real'), targets: { words: 0.65, model: 0.7 } },
  { name: '`paraphrase`', of: found('paraphrase'), targets: { model: 0.4 } },
  { name: '`cross`', of: found('cross'), targets: { model: 0.65 } },
  {
    name: 'Share of text for `real` prompts from related sessions',
    of: relatedShare,
    targets: { words: 0.75, model: 0.75 },
  },
  {
    name: '`real` prompts with no evidence that get nothing',
    of: shareOf(
      ({ kind, evidence }) => kind === 'real' && evidence.length === 0,
      ({ quotations }) => quotations.length === 0,
    ),
    targets: { words: 0.4, model: 0.4 },
  },
]
