// One memory or parked turn, with the ways to edit and to forget it.
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { Editor, hasDraft } from '@dsh-mind/shared/client/editor'
import { type ReactNode, useState } from 'react'
import { Going, useErase, useReport } from './erase.tsx'
import { useAction, useQuery, useText } from './hooks.ts'

interface Props {
  id: string
  text: string
  caption: string
  canEdit?: boolean
}

/** A card shows only the start or a slice of a long message, so the editor asks for all of it. */
function MemoryEditor({ id, text, onClose }: { id: string; text: string; onClose: () => void }): ReactNode {
  const t = useText()
  const action = useAction()
  const report = useReport()
  const { data: whole, problem } = useQuery('wholeText', { id }, 0)
  const { data: preview } = useQuery('preview', { id }, 0)
  async function save(draft: string): Promise<boolean> {
    const result = await action.run('edit', { id, text: draft })
    if (result) report({ ...result, id, isEdit: true })
    return result !== undefined
  }
  return (
    <>
      {whole && <Editor draftKey={id} label={t('edit')} text={whole.text ?? text} onSave={save} onClose={onClose} />}
      {preview && preview.count > 1 && <Going erasure={preview} title="willReplace" />}
      <Problem text={action.problem ?? problem} />
    </>
  )
}

export function MemoryCard({ id, text, caption, canEdit = true }: Props): ReactNode {
  const t = useText()
  const [isEditing, setEditing] = useState(hasDraft(id))
  const { button, details } = useErase({ id })
  return (
    <li className="dm-card">
      <div className="dm-row dm-memory-row">
        <div className="dm-grow">
          <p className="dm-text">{text}</p>
          <p className="dm-muted dm-small dm-text">{caption}</p>
        </div>
        {canEdit && (
          <Button size="sm" variant="outline" onClick={() => setEditing(true)}>
            {t('edit')}
          </Button>
        )}
        {button}
      </div>
      {isEditing && <MemoryEditor id={id} text={text} onClose={() => setEditing(false)} />}
      {details}
    </li>
  )
}
