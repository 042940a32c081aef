import { Button, IconSearchOutline16, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, Problem } from '@dsh-mind/shared/client/components'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { SearchResult } from '../core/types.ts'
import { HitList } from './hits.tsx'
import { useAction, useText } from './hooks.ts'

/** Searches on Enter and not while typing, since each search of the server starts a process. */
export function Search({ perProject }: { perProject: boolean }): ReactNode {
  const t = useText()
  const action = useAction()
  const [text, setText] = useState('')
  const [result, setResult] = useState<SearchResult & { afterForget?: boolean }>()

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (!text.trim()) setResult(undefined)
    else if (!action.busy) void action.run('search', { text }).then(setResult)
  }
  const drop = (id: string): void =>
    setResult(shown => shown && { ...shown, hits: shown.hits.filter(hit => hit.id !== id), afterForget: true })

  return (
    <>
      <form className="dm-row dm-memory-search" role="search" onSubmit={submit}>
        <Input
          icon={<IconSearchOutline16 />}
          aria-label={t('searchHint')}
          placeholder={t('searchHint')}
          maxLength={2000}
          value={text}
          onChange={event => setText(event.target.value)}
        />
        <Button type="submit" size="sm" variant="outline">
          {t(action.busy ? 'searching' : 'search')}
        </Button>
      </form>
      {perProject && <p className="dm-muted dm-small">{t('projectHint')}</p>}
      <Problem text={action.problem ?? (result?.fault && t('localOnly'))} />
      {result?.afterForget && (
        <p role="status" className="dm-muted">
          {t('forgotten')}
        </p>
      )}
      {result && result.hits.length > 0 && <HitList hits={result.hits} onForgotten={drop} />}
      {result?.hits.length === 0 && !result.afterForget && <Empty>{t('nothingFound')}</Empty>}
    </>
  )
}
