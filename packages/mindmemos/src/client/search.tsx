import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { Empty, Problem } from '@dsh-mind/shared/client/components'
import { SearchIcon } from '@dsh-mind/shared/client/icons'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { SearchResult } from '../core/types.ts'
import { type Outcome, Reported, useErase } from './erase.tsx'
import { HitList } from './hits.tsx'
import { useAction, useText } from './hooks.ts'
import { ProjectChoice } from './project-choice.tsx'

function ForgetMatching({ text }: { text: string }): ReactNode {
  const t = useText()
  const { button, details } = useErase({ matching: text })
  return (
    <>
      <div className="dm-row dm-memory-row">
        <span className="dm-grow dm-muted dm-small">{t('matchingHint', { text })}</span>
        {button}
      </div>
      {details}
    </>
  )
}

/** Searches on Enter and not while typing, since each search of the server starts a process. */
export function Search({ perProject }: { perProject: boolean }): ReactNode {
  const t = useText()
  const action = useAction()
  const [text, setText] = useState('')
  const [project, setProject] = useState<string>()
  const [result, setResult] = useState<SearchResult & { text: string; afterForget?: boolean }>()

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (!text.trim()) setResult(undefined)
    else if (!action.busy)
      void action.run('search', { text, project }).then(found => setResult(found && { ...found, text }))
  }
  function drop({ id, entries }: Outcome): void {
    const gone = new Set([id, ...entries.map(entry => entry.id)])
    // After a forget by text, any hit may be a later slice of what went.
    const stays = (hit: { id: string }): boolean => id !== undefined && !gone.has(hit.id)
    setResult(shown => shown && { ...shown, hits: shown.hits.filter(stays), afterForget: true })
  }

  return (
    <>
      <form className="dm-row dm-memory-search" role="search" onSubmit={submit}>
        <Input
          icon={<SearchIcon />}
          aria-label={t('searchHint')}
          placeholder={t('searchHint')}
          maxLength={2000}
          value={text}
          onChange={event => setText(event.target.value)}
        />
        {perProject && <ProjectChoice value={project} onChange={setProject} />}
        <Button type="submit" size="sm" variant="outline">
          {t(action.busy ? 'searching' : 'search')}
        </Button>
      </form>
      <Problem text={action.problem ?? (result?.fault && t('localOnly'))} />
      <Reported onOutcome={drop}>
        {result && result.hits.length > 0 && <HitList hits={result.hits} />}
        {result?.hits.length === 0 && !result.afterForget && <Empty>{t('nothingFound')}</Empty>}
        {result && <ForgetMatching text={result.text} />}
      </Reported>
    </>
  )
}
