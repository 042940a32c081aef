// The state as `/self` prints it.
import { FACTORS } from '../factors/factors.ts'
import { BIASES } from '../manas/types.ts'
import { BIAS_NAMES, type Consciousness, CONSCIOUSNESSES, FEELINGS, WISDOMS } from '../names.ts'
import type { SelfState } from '../self-state.ts'
import { namesOf } from '../turning.ts'
import { fullName } from './classical.ts'

const LISTED_FACTORS = 8

function summary({ warnings, feeling }: SelfState): string {
  const names = warnings.map(bias => `${BIAS_NAMES[bias].chinese} ${BIAS_NAMES[bias].english}`)
  const { id, valence, intensity } = feeling
  const verdict = names.length > 0 ? `⚠ ${names.join(', ')}` : 'No warning'
  return `${verdict}. Feeling: ${fullName(FEELINGS[id])}, valence ${valence}, intensity ${intensity}`
}

function biasLines({ biases, warnings }: SelfState): string[] {
  return BIASES.flatMap(bias => {
    const { level, evidence, counterMove } = biases[bias]
    const { chinese, english } = BIAS_NAMES[bias]
    const line = `  ${chinese} ${english} ${level}${level > 0 ? `: ${evidence}` : ''}`
    return warnings.includes(bias) ? [line, `    counter-move: ${counterMove}`] : [line]
  })
}

function factorLine({ factors }: SelfState): string {
  const strongest = FACTORS.filter(({ id, group }) => group !== 'universal' && factors[id])
    .sort((a, b) => (factors[b.id] ?? 0) - (factors[a.id] ?? 0))
    .slice(0, LISTED_FACTORS)
  return `Factors: ${strongest.map(({ id, chinese, english }) => `${chinese} ${english} ${factors[id]}`).join(' · ') || 'none'}`
}

export function statusLines(state: SelfState): string[] {
  const gates = Object.entries(state.consciousnesses).map(([gate, { count, latest }]) => {
    const { chinese, english } = CONSCIOUSNESSES[gate as Consciousness]
    return `  ${chinese} ${english}: ${count}${latest && `, latest: ${latest}`}`
  })
  const turnings = state.turnings.map(
    ({ affliction, wisdom, practice, status }) =>
      `Turning (${status}): ${namesOf(affliction).english} → ${WISDOMS[wisdom].english} · ${practice}`,
  )
  return [
    summary(state),
    'Biases:',
    ...biasLines(state),
    factorLine(state),
    'Contacts:',
    ...gates,
    ...turnings,
    state.block ? `The model sees:\n${state.block}` : 'The model sees no block.',
    'These are computed variables, not feelings.',
  ]
}
