import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { Problem } from '@dsh-mind/shared/client/components'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { SeedView } from '../app/actions.ts'
import { MAX_LESSON_CHARS } from '../core/lessons/seed.ts'
import { useAction, useText } from './hooks.ts'

export function SeedCard({ seed }: { seed: SeedView }): ReactNode {
  const t = useText()
  const action = useAction()
  const [draft, setDraft] = useState<string>()
  const [isAsking, setAsking] = useState(false)
  const [wasEdited, setEdited] = useState(false)
  const [wasMasked, setMasked] = useState(false)
  const { project, situation, potency, valence, count, lastAt, lesson, lessonBy } = seed
  const date = new Date(lastAt).toLocaleDateString(t('language'), { dateStyle: 'medium' })

  function stopEditing(): void {
    setDraft(undefined)
    setEdited(true)
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (!(await action.run('setLesson', { project, situation, lesson: draft ?? '' }))) return
    setMasked((await action.run('wouldMask', { lesson: draft ?? '' })) === true)
    stopEditing()
  }

  function forget(): void {
    // A lesson cannot be had back, so it takes a second click.
    if (lesson && !isAsking) setAsking(true)
    else void action.run('forget', { project, situation })
  }

  return (
    <li className="dm-card dy-seed" aria-label={situation}>
      <div className="dm-row">
        <div className="dm-grow">
          <p className="dm-text dy-note">{situation}</p>
          <p className="dm-small dm-muted">{t('seedFacts', { potency, valence, count, date })}</p>
        </div>
        {draft === undefined && (
          <>
            <Button size="sm" autoFocus={wasEdited} onClick={() => setDraft(lesson ?? '')}>
              {t(lesson ? 'editLesson' : 'addLesson')}
            </Button>
            <Button
              size="sm"
              variant={isAsking ? 'primary' : 'outline'}
              disabled={action.busy}
              onClick={forget}
              onBlur={() => setAsking(false)}
            >
              {t(isAsking ? 'reallyForget' : 'forget')}
            </Button>
          </>
        )}
      </div>
      {draft === undefined && lessonBy && (
        <div className="dy-lesson">
          <p className="dm-text">{lesson}</p>
          <p className="dm-small dm-muted">{t(lessonBy)}</p>
          {wasMasked && (
            <p className="dm-small dy-warned" role="status">
              {t('masked')}
            </p>
          )}
        </div>
      )}
      {draft !== undefined && (
        <form className="dm-stack" onSubmit={event => void save(event)}>
          <textarea
            className="dm-field"
            aria-label={t('lesson')}
            rows={3}
            autoFocus
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
          />
          <div className="dm-row">
            <Button size="sm" variant="primary" type="submit" disabled={action.busy}>
              {t('save')}
            </Button>
            <Button size="sm" type="button" onClick={stopEditing}>
              {t('cancel')}
            </Button>
            <span className="dm-small dm-muted">
              {draft.length} / {MAX_LESSON_CHARS}
            </span>
          </div>
        </form>
      )}
      <Problem text={action.problem} />
    </li>
  )
}
