import { Badge, Empty, Loaded, Page, Section } from '@dsh-mind/shared/client/components'
import type { SlotProps } from '@dsh-mind/shared/client/shell'
import type { ReactNode } from 'react'
import type { Recall } from '../core/types.ts'
import { AddNote } from './add-note.tsx'
import { Backend } from './backend.tsx'
import { Reported } from './erase.tsx'
import { HitList } from './hits.tsx'
import { useQuery, useText } from './hooks.ts'
import { Model } from './model.tsx'
import { Queue } from './queue.tsx'
import { Search } from './search.tsx'
import { Stored } from './stored.tsx'

const BADGE_POLL_MS = 4000

function LatestRecall({ recall }: { recall?: Recall }): ReactNode {
  const t = useText()
  if (!recall) return <Empty>{t('noTurn')}</Empty>
  const { turn, at, prompt, hits, count = hits.length } = recall
  return (
    <Reported>
      {prompt && <p className="dm-text">{t('forPrompt', { prompt })}</p>}
      <p className="dm-muted dm-small">{t('recalledAt', { turn, time: new Date(at).toLocaleString(t('language')) })}</p>
      <HitList hits={hits} />
      {count === 0 && <Empty>{t('nothingRecalled')}</Empty>}
      {count > hits.length && <Empty>{t('recalledGone', { n: count - hits.length })}</Empty>}
    </Reported>
  )
}

export function MemoryPage(): ReactNode {
  const t = useText()
  return (
    <Page title={t('title')} intro={t('intro')}>
      <Loaded query={useQuery('status', {})}>
        {status => (
          <>
            <Section title={t('backend')}>
              <Backend status={status} />
            </Section>
            {status.backend === 'cli' && status.store && (
              <Section title={t('queue')}>
                <Queue store={status.store} />
              </Section>
            )}
            <Section title={t('search')}>
              <Search perProject={status.scope === 'project'} />
            </Section>
            <Section title={t('addNote')}>
              <AddNote />
            </Section>
            <Section title={t('recalled')}>
              <LatestRecall recall={status.recall} />
            </Section>
            {status.backend === 'local' && (
              <Section title={t('model')}>
                <Model model={status.model} />
              </Section>
            )}
            {status.store && (
              <Section title={t('stored')}>
                <Stored count={status.store.messages} />
              </Section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  )
}

export function NoticeBadge({ wide }: SlotProps): ReactNode {
  const t = useText()
  const { data: count = 0 } = useQuery('noticeCount', {}, BADGE_POLL_MS)
  return (
    <Badge label={t('badge')} title={t('title')} count={count} wide={wide} isFault>
      <MemoryPage />
    </Badge>
  )
}
