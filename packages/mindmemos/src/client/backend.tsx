import { Button, StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { type ReactNode, useState } from 'react'
import type { Checkup, Status } from '../core/types.ts'
import { useAction, useText } from './hooks.ts'

/** The page shows these in their own places, and in the reader's language. */
const SHOWN_ELSEWHERE = ['server', 'parked', 'overdue', 'model']

const megabytes = (bytes: number): number => Number((bytes / 2 ** 20).toFixed(1))

const withCode = (text: string): ReactNode =>
  text.split('`').map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece))

export function Backend({ status }: { status: Status & { advice: string } }): ReactNode {
  const t = useText()
  const action = useAction()
  const [checkup, setCheckup] = useState<Checkup>()
  const { store, userId, fault } = status
  const isUntried = status.backend === 'cli' && !status.hasAnswered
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
        <div className="dm-row dm-memory-row">
          {fault || !store ? <StateDot state="error" /> : !isUntried && <StateDot state="done" />}
          <span className="dm-grow">
            {t(fault ? 'failing' : !store ? 'noFile' : isUntried ? 'untried' : status.backend)}
          </span>
          <Button
            size="sm"
            variant="outline"
            onClick={() => action.busy || void action.run('doctor', {}).then(setCheckup)}
          >
            {t(action.busy ? 'checking' : 'check')}
          </Button>
        </div>
        {status.isLocalByDefault && (
          <details className="dm-small">
            <summary>{t('useServer')}</summary>
            <p className="dm-text">{withCode(`${t('noSetUp')} ${status.advice}`)}</p>
          </details>
        )}
        {fault && (
          <>
            <p role="alert" className="dm-text">
              {withCode(status.advice)}
            </p>
            <pre className="dm-code dm-muted">{fault.detail}</pre>
          </>
        )}
        {passed && (
          <p role="status">
            {checkup.searchMs === undefined ? t('fileWorks') : t('searchWorks', { ms: checkup.searchMs })}
          </p>
        )}
        <p className="dm-muted dm-small dm-text" title={status.file}>
          {facts.filter(Boolean).join(' · ')}
        </p>
      </div>
      <Problem text={action.problem ?? (store && checkup?.storeError?.toString())} />
      {status.notices.map(({ key, text }) => !SHOWN_ELSEWHERE.includes(key) && <Problem key={key} text={text} />)}
    </>
  )
}
