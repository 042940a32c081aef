import { Badge, Problem } from '@dsh-mind/shared/client/components'
import type { SlotProps } from '@dsh-mind/shared/client/shell'
import type { ReactNode } from 'react'
import { useQuery, useText } from './hooks.ts'

const NOTICE_POLL_MS = 5000

export function Notices(): ReactNode {
  return useQuery('notices', {}, NOTICE_POLL_MS).data?.map(({ key, text }) => <Problem key={key} text={text} />)
}

export function NoticeBadge({ wide }: SlotProps): ReactNode {
  const t = useText()
  const count = useQuery('notices', {}, NOTICE_POLL_MS).data?.length ?? 0
  return (
    <Badge label={t('notices')} title={t('title')} count={count} wide={wide} isFault>
      <div className="dm-page">
        <Notices />
      </div>
    </Badge>
  )
}
