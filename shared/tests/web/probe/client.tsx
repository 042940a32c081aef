import { useState } from 'react'
import { ConfirmButton } from '../../../src/client/confirm-button.tsx'
import { Editor } from '../../../src/client/editor.tsx'
import { hooksFor } from '../../../src/client/calls.tsx'
import { Badge, Loaded, LongList, Page, Problem } from '../../../src/client/components.tsx'
import { browserHalf, useWords } from '../../../src/client/shell.tsx'
import type { Api } from './index.ts'

const en = { title: 'Probe', intro: 'Notes.', broken: 'Broken' }
const zh = { title: '探针', intro: '笔记。', broken: '故障' }

const { useQuery, useAction } = hooksFor<Api>()

function Notes() {
  const t = useWords<keyof typeof en>()
  const action = useAction()
  const [isEditing, setEditing] = useState(false)
  const add = async note => Boolean(await action.run('add', { note }))
  return (
    <Page title={t('title')} intro={t('intro')}>
      <button onClick={() => void action.run('add', { note: 'short' })}>Add</button>
      <button onClick={() => void action.run('add', { note: 'much too long' })}>Overflow</button>
      <ConfirmButton label="Risk" sureLabel="Sure" onConfirm={() => void add('confirmed')} />
      <button onClick={() => setEditing(true)}>Edit</button>
      {isEditing && <Editor draftKey="new" label="Note" text="" onSave={add} onClose={() => setEditing(false)} />}
      <Problem text={action.problem} />
      <Loaded query={useQuery('list', {})}>
        {notes => (
          <LongList items={notes}>
            {note => (
              <li key={note} className="dm-card">
                {note}
              </li>
            )}
          </LongList>
        )}
      </Loaded>
    </Page>
  )
}

function Count({ wide }: { wide?: boolean }) {
  return (
    <Badge label="Probe notes" title="Probe" wide={wide} count={useQuery('list', {}).data?.length ?? 0}>
      <Notes />
    </Badge>
  )
}

function Broken(): never {
  throw new Error('boom')
}

export const apply = browserHalf({
  plugin: 'probe',
  command: '/probe',
  words: { en, zh },
  entries: [
    { slot: 'settings.section', order: 50, label: 'title', view: Notes },
    { slot: 'sidebar.footer.action', order: 50, view: Count },
    { slot: 'conversation.view', order: 50, label: 'broken', view: Broken },
    // A second entry under one id, which the host refuses with a throw.
    { slot: 'settings.section', order: 51, label: 'broken', view: Broken },
  ],
})
