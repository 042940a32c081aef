// Names for projects, and the choice of one.
import { useWords } from '@dsh-mind/shared/client/shell'
import { createContext, type ReactNode, useContext } from 'react'
import type { Word } from './words.ts'

export const OTHER_FOLDER = '?'

export const KnownProjects = createContext<string[]>([])

const endOf = (folder: string, parts: number): string => folder.split(/[\\/]/).slice(-parts).join('/')

/** A project is named by as much of the end of its path as tells it from the others. */
export function useProjectName(): (project: string) => string {
  const projects = useContext(KnownProjects)
  return project => {
    const depth = project.split(/[\\/]/).length
    for (let parts = 1; parts < depth; parts++) {
      const name = endOf(project, parts)
      if (name && !projects.some(other => other !== project && endOf(other, parts) === name)) return name
    }
    return project
  }
}

interface ChoiceProps {
  label: string
  /** Undefined is all projects. */
  value?: string
  onChange(this: void, project?: string): void
  offersOther?: boolean
}

export function ProjectChoice({ label, value = '', onChange, offersOther }: ChoiceProps): ReactNode {
  const t = useWords<Word>()
  const nameOf = useProjectName()
  const projects = useContext(KnownProjects)
  return (
    <select
      className="dm-field dh-scope"
      aria-label={label}
      title={value}
      value={value}
      onChange={event => onChange(event.target.value || undefined)}
    >
      <option value="">{t('global')}</option>
      {projects.map(project => (
        <option key={project} value={project}>
          {t('project', { name: nameOf(project) })}
        </option>
      ))}
      {offersOther && <option value={OTHER_FOLDER}>{t('otherFolder')}</option>}
    </select>
  )
}
