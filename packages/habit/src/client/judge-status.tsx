import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { useWords } from '@dsh-mind/shared/client/shell'
import type { ReactNode } from 'react'
import type { NextTry, Overview } from '../core/overview.ts'
import { useAction } from './api.ts'
import { useProjectName } from './projects.tsx'
import type { Word } from './words.ts'

function nextTryWord({ cause, at }: NextTry): Word {
  if (cause === 'full') return 'nextFull'
  if (cause === 'cap') return at ? 'nextCap' : 'nextOff'
  return at ? 'nextTry' : 'nextTurn'
}

export function JudgeStatus({ overview: { signals, judge } }: { overview: Overview }): ReactNode {
  const t = useWords<Word>()
  const nameOf = useProjectName()
  const action = useAction()
  const formatTime = (at = 0): string => new Date(at).toLocaleString(t('language'))
  const { last, next, callsToday: calls, maxCallsPerDay: cap, tokens } = judge
  return (
    <div className="dm-small dm-muted dm-text">
      <p>{t('status', { signals: signals.waiting, calls, cap, tokens })}</p>
      {signals.byProject.map(({ project, sessionId = '', count }) => (
        <p key={project + sessionId} title={project}>
          {t(sessionId ? 'signalsInSession' : 'signalsIn', {
            name: nameOf(project),
            n: count,
            of: signals.threshold,
          })}
        </p>
      ))}
      {last && (
        <p>
          {t(last.problem ? 'lastFailed' : 'lastCall', {
            time: formatTime(last.at),
            model: last.route.model,
            problem: (t('language') === 'zh' && last.problemZh) || (last.problem ?? ''),
          })}
        </p>
      )}
      {next && (
        <div className="dm-row">
          <span>{t(nextTryWord(next), { time: formatTime(next.at), n: next.afterTurns ?? 0 })}</span>
          {next.cause === 'failure' && (
            <Button size="sm" variant="outline" disabled={action.busy} onClick={() => void action.run('retry', {})}>
              {t('retryNow')}
            </Button>
          )}
        </div>
      )}
      <Problem text={action.problem} />
    </div>
  )
}
