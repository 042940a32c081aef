// One memory or parked turn, with the ways to edit and to forget it.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { type ReactNode, useState } from 'react'
import { Going, useErase, useReport } from './erase.tsx'
import { useAction, useQuery, useText } from './hooks.ts'

interface Props {
  id: string
  text: string
  caption: string
  canEdit?: boolean
}

function Editor({ id, text, onClose }: { id: string; text: string; onClose: () => void }): ReactNode {
  const t = useText()
  const action = useAction()
  const report = useReport()
  const [draft, setDraft] = useState(text)
  const { data: preview } = useQuery('preview', { id }, 0)
  async function save(): Promise<void> {
    const result = await action.run('edit', { id, text: draft })
    if (!result) return
    report({ ...result, id, isEdit: true })
    onClose()
  }
  return (
    <>
      <textarea aria-label={t('edit')} rows={3} value={draft} onChange={event => setDraft(event.target.value)} />
      {preview && preview.count > 0 && <Going erasure={preview} title="willReplace" />}
      <div className="dm-row">
        <Button size="sm" variant="primary" onClick={() => action.busy || void save()}>
          {t('save')}
        </Button>
        <Button size="sm" variant="outline" onClick={onClose}>
          {t('cancel')}
        </Button>
      </div>
      <Problem text={action.problem} />
    </>
  )
}

export function MemoryCard({ id, text, caption, canEdit = true }: Props): ReactNode {
  const t = useText()
  const [isEditing, setEditing] = useState(false)
  const { button, details } = useErase({ id })
  return (
    <li className="dm-card">
      <div className="dm-row dm-memory-row">
        <div className="dm-grow">
          <p className="dm-text">{text}</p>
          <p className="dm-muted dm-small dm-text">{caption}</p>
        </div>
        {canEdit && !isEditing && (
          <Button size="sm" variant="outline" onClick={() => setEditing(true)}>
            {t('edit')}
          </Button>
        )}
        {button}
      </div>
      {isEditing && <Editor id={id} text={text} onClose={() => setEditing(false)} />}
      {details}
    </li>
  )
}
