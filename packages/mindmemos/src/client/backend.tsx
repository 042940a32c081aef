import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { type ReactNode, useState } from 'react'
import type { Checkup, Fault, Status } from '../core/types.ts'
import { useAction, useText } from './hooks.ts'

/** The page shows these in their own places, and in the reader's language. */
const SHOWN_ELSEWHERE = ['server', 'parked', 'overdue', 'model']

const megabytes = (bytes: number): number => Number((bytes / 2 ** 20).toFixed(1))

const withCode = (text: string): ReactNode =>
  text.split('`').map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece))

function Fix({ fault }: { fault: Fault }): ReactNode {
  const t = useText()
  return (
    <>
      <p role="alert">{withCode(t(fault.kind))}</p>
      <pre className="dm-code dm-muted">{fault.detail}</pre>
    </>
  )
}

export function Backend({ status }: { status: Status }): ReactNode {
  const t = useText()
  const action = useAction()
  const [checkup, setCheckup] = useState<Checkup>()
  const { store, userId } = status
  const fault = status.fault ?? (checkup?.fault?.kind === 'timeout' ? checkup.fault : undefined)
  const passed = checkup && !checkup.fault && !checkup.storeError && !fault
  const facts = [
    store &&
      t('usage', { messages: store.messages, used: megabytes(store.bytes), limit: megabytes(status.limitBytes) }),
    store?.dropped && t('dropped', { tools: store.dropped.toolMessages, turns: store.dropped.turns }),
    userId && t('user', { user: userId }),
    status.scope === 'project' && t('perProject'),
  ]
  return (
    <>
      <div className="dm-card">
        <div className="dm-row">
          <StateDot state={fault || !store ? 'error' : 'done'} />
          <span className="dm-grow">{t(fault ? 'failing' : store ? status.backend : 'noFile')}</span>
          <Button
            size="sm"
            variant="outline"
            onClick={() => action.busy || void action.run('doctor', {}).then(setCheckup)}
          >
            {t(action.busy ? 'checking' : 'check')}
          </Button>
        </div>
        {status.isLocalByDefault && <p className="dm-small">{withCode(t('noSetUp'))}</p>}
        {fault && <Fix fault={fault} />}
        {passed && (
          <p role="status">
            {checkup.searchMs === undefined ? t('fileWorks') : t('searchWorks', { ms: checkup.searchMs })}
          </p>
        )}
        <p className="dm-muted dm-small dm-text" title={status.file}>
          {facts.filter(Boolean).join(' · ')}
        </p>
      </div>
      <Problem text={action.problem ?? (store && checkup?.storeError)} />
      {status.notices.map(({ key, text }) => !SHOWN_ELSEWHERE.includes(key) && <Problem key={key} text={text} />)}
    </>
  )
}
