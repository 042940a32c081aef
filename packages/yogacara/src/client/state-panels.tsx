import type { CSSProperties, ReactNode } from 'react'
import { type Factor, factorById, FACTORS, type Group, GROUPS } from '../core/factors/factors.ts'
import { type Consciousness, CONSCIOUSNESSES, FEELINGS } from '../core/names.ts'
import type { SelfState } from '../core/self-state.ts'
import { useName, useText } from './hooks.ts'

const VISIBLE_LEVEL = 0.05

export function Consciousnesses({ state }: { state: SelfState }): ReactNode {
  const t = useText()
  const name = useName()
  return (
    <ul className="dm-list dy-gates">
      {(Object.keys(CONSCIOUSNESSES) as Consciousness[]).map(gate => {
        const { count, latest } = state.consciousnesses[gate]
        return (
          <li key={gate} className="dm-card" title={latest}>
            <span className="dm-row">
              <span className="dm-grow">
                {t(`gate-${gate}`)} <span className="dm-muted dm-small">{name(CONSCIOUSNESSES[gate])}</span>
              </span>
              <span className="dm-muted">{count}</span>
            </span>
            <span className="dm-small dm-muted dy-latest">{latest || t('noContact')}</span>
          </li>
        )
      })}
    </ul>
  )
}

function FactorChip({ factor, level }: { factor: Factor; level: number }): ReactNode {
  const t = useText()
  const name = useName()
  const antidote = factorById(factor.antidote)
  const names = [factor.chinese, factor.sanskrit, factor.english, antidote && t('antidote', { name: name(antidote) })]
  return (
    <li
      className="dy-factor"
      data-afflicted={antidote !== undefined}
      data-active={level >= VISIBLE_LEVEL}
      style={{ '--dy-level': `${Math.round(level * 40)}%` } as CSSProperties}
      title={names.filter(Boolean).join(' · ')}
    >
      {name(factor)}
      {level >= VISIBLE_LEVEL && ` ${level.toFixed(1)}`}
    </li>
  )
}

export function Factors({ state }: { state: SelfState }): ReactNode {
  const t = useText()
  const name = useName()
  const { id, valence, intensity } = state.feeling
  return (
    <>
      <p className="dm-muted">{t('feelingNow', { feeling: name(FEELINGS[id]), valence, intensity })}</p>
      {(Object.keys(GROUPS) as Group[]).map(group => (
        <div key={group} className="dm-small dy-group">
          <span className="dm-muted">{name(GROUPS[group])}</span>
          <ul className="dm-list" aria-label={name(GROUPS[group])}>
            {FACTORS.filter(factor => factor.group === group).map(factor => (
              <FactorChip key={factor.id} factor={factor} level={state.factors[factor.id] ?? 0} />
            ))}
          </ul>
        </div>
      ))}
    </>
  )
}
