// The state as `/self` prints it.
import { joined, type Language, type Text } from '@dsh-mind/shared/messages/phrase'
import { FACTORS } from '../core/factors/factors.ts'
import { BIASES } from '../core/manas/types.ts'
import { BIAS_NAMES, type Consciousness, CONSCIOUSNESSES, FEELINGS, type Names, WISDOMS } from '../core/names.ts'
import { namesOf } from '../core/turning.ts'
import { say } from '../messages/replies.ts'
import type { SessionView } from './session-view.ts'

const LISTED_FACTORS = 8

export function statusText(view: SessionView, language: Language): Text {
  const { warnings, titles, feeling, factors, block } = view
  const name = ({ chinese, english }: Names): string => (language === 'zh' ? chinese : `${chinese} ${english}`)
  const warned = joined(
    warnings.map(bias => `${name(BIAS_NAMES[bias])} · ${titles[bias]}`),
    'list',
  )
  const biases = BIASES.flatMap(bias => {
    const { level, evidence, counterMove } = view.biases[bias]
    const line =
      level > 0 ? say.bias({ name: name(BIAS_NAMES[bias]), level, evidence }) : `  ${name(BIAS_NAMES[bias])} 0`
    return [line, warnings.includes(bias) && say.counterMove({ text: counterMove })]
  })
  const strongest = FACTORS.filter(({ id, group }) => group !== 'universal' && factors[id])
    .sort((a, b) => (factors[b.id] ?? 0) - (factors[a.id] ?? 0))
    .slice(0, LISTED_FACTORS)
  return joined([
    say.summary({
      ...feeling,
      feeling: name(FEELINGS[feeling.id]),
      warnings: warnings[0] ? `⚠ ${warned.toString(language)}` : say.noWarning(),
    }),
    say.biases(),
    ...biases,
    say.factors({ list: strongest.map(factor => `${name(factor)} ${factors[factor.id]}`).join(' · ') || say.none() }),
    say.contacts(),
    ...Object.entries(view.consciousnesses).map(([gate, { count, latest }]) =>
      say.contact({
        name: name(CONSCIOUSNESSES[gate as Consciousness]),
        count,
        latest: latest && say.latest({ text: latest }),
      }),
    ),
    ...view.turnings.map(({ affliction, wisdom, practice, status }) =>
      say.turning({ status: say[status](), from: name(namesOf(affliction)), to: name(WISDOMS[wisdom]), practice }),
    ),
    block ? say.nextBlock({ block }) : say.noNextBlock(),
    say.disclaimer(),
  ])
}
