import { Empty, Loaded, Page, Section } from '@dsh-mind/shared/client/components'
import type { SlotProps } from '@dsh-mind/shared/client/shell'
import type { ReactNode } from 'react'
import { History } from './history.tsx'
import { useQuery, useText } from './hooks.ts'
import { Notices } from './notices.tsx'
import { SentList } from './sent-list.tsx'
import { Consciousnesses, Factors } from './state-panels.tsx'
import { Terms } from './terms.tsx'
import { Warnings } from './warnings.tsx'

export function SessionTab({ sessionId = '' }: SlotProps): ReactNode {
  const t = useText()
  return (
    <div className="dy-tab">
      <Page intro={t('purpose')}>
        <Terms />
        <Notices />
        <Loaded query={useQuery('session', { sessionId })}>
          {({ state, moments, threshold }) =>
            !state || moments.length === 0 ? (
              <Empty>{t('noRecord')}</Empty>
            ) : (
              <>
                <Warnings sessionId={sessionId} state={state} />
                <Section title={t('chart')}>
                  <History points={moments} threshold={threshold} />
                </Section>
                <Section title={t('sent')}>
                  <SentList points={moments} />
                </Section>
                <Section title={t('consciousnesses')}>
                  <Consciousnesses state={state} />
                </Section>
                <Section title={t('factors')}>
                  <Factors state={state} />
                </Section>
              </>
            )
          }
        </Loaded>
      </Page>
    </div>
  )
}
