import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, Loaded, Page, Section } from '@dsh-mind/shared/client/components'
import { SearchIcon } from '@dsh-mind/shared/client/icons'
import { type ReactNode, useState } from 'react'
import type { SeedView } from '../app/actions.ts'
import { ForgetProject } from './forget-project.tsx'
import { useQuery, useText } from './hooks.ts'
import { Notices } from './notices.tsx'
import { SeedCard } from './seed-card.tsx'

const SEEDS_AT_ONCE = 30
/** No project's folder is spelt like this, and '' already means the imported seeds. */
const ALL = '*'

function SeedsByProject({ seeds }: { seeds: SeedView[] }): ReactNode {
  const t = useText()
  return [...new Set(seeds.map(({ project }) => project))].sort().map(project => (
    <Section key={project} title={project || t('imported')}>
      <ul className="dm-list dm-stack">
        {seeds
          .filter(seed => seed.project === project)
          .map(seed => (
            <SeedCard key={seed.situation} seed={seed} />
          ))}
      </ul>
    </Section>
  ))
}

export function SeedsPage(): ReactNode {
  const t = useText()
  const [search, setSearch] = useState('')
  const [chosen, setChosen] = useState(ALL)
  const [shown, setShown] = useState(SEEDS_AT_ONCE)
  const filter = { project: chosen === ALL ? undefined : chosen, query: search.trim(), limit: shown + 1 }
  // No polling: a list that reorders itself would move a button from under the pointer.
  const query = useQuery('seeds', filter, 0)
  const projects = query.data?.projects ?? []
  const isGone = chosen !== ALL && !projects.some(({ project }) => project === chosen)
  if (isGone) setChosen(ALL)

  return (
    <Page title={t('title')} intro={t('seedsIntro')}>
      {!query.problem && <Notices />}
      {projects.length > 0 && (
        <div className="dm-row dy-filters">
          <Input
            type="search"
            icon={<SearchIcon />}
            aria-label={t('search')}
            placeholder={t('search')}
            maxLength={500}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <select
            className="dm-field"
            aria-label={t('project')}
            value={chosen}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value={ALL}>{t('allProjects')}</option>
            {projects.map(({ project, seeds }) => (
              <option key={project} value={project}>
                {project || t('imported')} ({seeds})
              </option>
            ))}
          </select>
        </div>
      )}
      <ForgetProject chosen={filter.project} />
      <Loaded query={query}>
        {({ seeds }) => (
          <>
            {seeds.length === 0 && <Empty>{t(projects.length === 0 ? 'noSeeds' : 'noMatch')}</Empty>}
            <SeedsByProject seeds={seeds.slice(0, shown)} />
            {seeds.length > shown && (
              <Button size="sm" onClick={() => setShown(shown + SEEDS_AT_ONCE)}>
                {t('more')}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Page>
  )
}
