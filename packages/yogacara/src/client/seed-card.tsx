import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { ConfirmButton } from '@dsh-mind/shared/client/confirm-button'
import { Editor, hasDraft } from '@dsh-mind/shared/client/editor'
import { type ReactNode, useState } from 'react'
import type { SeedView } from '../app/actions.ts'
import { useAction, useText } from './hooks.ts'

export function SeedCard({ seed }: { seed: SeedView }): ReactNode {
  const t = useText()
  const action = useAction()
  const { project, situation, potency, valence, count, lastAt, lesson, lessonBy } = seed
  const draftKey = JSON.stringify([project, situation])
  const [isEditing, setEditing] = useState(hasDraft(draftKey))
  const [wasMasked, setMasked] = useState(false)
  const date = new Date(lastAt).toLocaleDateString(t('language'), { dateStyle: 'medium' })

  async function save(text: string): Promise<boolean> {
    if (!(await action.run('setLesson', { project, situation, lesson: text }))) return false
    setMasked((await action.run('wouldMask', { lesson: text })) === true)
    return true
  }

  return (
    <li className="dm-card dy-seed" aria-label={situation}>
      <div className="dm-row">
        <div className="dm-grow">
          <p className="dm-text dy-note">{situation}</p>
          <p className="dm-small dm-muted">{t('seedFacts', { potency, valence, count, date })}</p>
        </div>
        <Button size="sm" aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
          {t(lesson ? 'editLesson' : 'addLesson')}
        </Button>
        <ConfirmButton
          label={t('forget')}
          sureLabel={t(lesson ? 'forgetWithLesson' : 'forgetSeed')}
          onConfirm={() => void action.run('forget', { project, situation })}
        />
      </div>
      {!isEditing && lessonBy && (
        <div className="dy-lesson">
          <p className="dm-text">{lesson}</p>
          <p className="dm-small dm-muted">{t(lessonBy)}</p>
          {wasMasked && (
            <p className="dm-small" role="status">
              {t('masked')}
            </p>
          )}
        </div>
      )}
      {isEditing && (
        <Editor
          draftKey={draftKey}
          label={t('lesson')}
          text={lesson ?? ''}
          onSave={save}
          onClose={() => setEditing(false)}
        />
      )}
      <Problem text={action.problem} />
    </li>
  )
}
