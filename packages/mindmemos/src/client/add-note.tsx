import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { useDraft } from '@dsh-mind/shared/client/editor'
import { type FormEvent, type ReactNode, useState } from 'react'
import { useAction, useText } from './hooks.ts'
import { ProjectChoice } from './project-choice.tsx'

export function AddNote(): ReactNode {
  const t = useText()
  const action = useAction()
  const [text = '', setText] = useDraft('new-note')
  const [project, setProject] = useState<string>()
  const [saved, setSaved] = useState<{ masked: string }>()
  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (action.busy || !text.trim()) return
    const result = await action.run('remember', { text, project })
    setSaved(result)
    if (result) setText(undefined)
  }
  return (
    <>
      <form className="dm-row" onSubmit={event => void submit(event)}>
        <input
          className="dm-field dm-memory-input"
          aria-label={t('noteHint')}
          placeholder={t('noteHint')}
          value={text}
          onChange={event => setText(event.target.value)}
        />
        <ProjectChoice value={project} onChange={setProject} />
        <Button type="submit" size="sm" variant="outline">
          {t('add')}
        </Button>
      </form>
      {saved && !text && (
        <p role="status" className="dm-muted">
          {t('edited')} {saved.masked}
        </p>
      )}
      <Problem text={action.problem} />
    </>
  )
}
