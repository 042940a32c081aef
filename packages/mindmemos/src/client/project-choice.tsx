import type { ReactNode } from 'react'
import { useQuery, useText } from './hooks.ts'

interface Props {
  /** A project's path. Undefined is all projects where `allowsAll`, and else the latest session's. */
  value?: string
  allowsAll?: boolean
  onChange: (project?: string) => void
}

export function ProjectChoice({ value, allowsAll, onChange }: Props): ReactNode {
  const t = useText()
  const { data: { projects = [], current = '' } = {} } = useQuery('places', {}, 0)
  if (projects.length === 0) return null
  return (
    <select
      className="dm-field dm-memory-choice"
      aria-label={t('project')}
      value={value ?? (allowsAll ? '' : current)}
      onChange={event => onChange(event.target.value || undefined)}
    >
      {allowsAll && <option value="">{t('allProjects')}</option>}
      {projects.map(({ path, name }) => (
        <option key={path} value={path}>
          {name}
        </option>
      ))}
    </select>
  )
}
