import fs from 'node:fs'
import path from 'node:path'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import { expect, test } from 'vitest'
import { VERB_TABLE } from '../src/app/verbs.ts'
import { HEADING } from '../src/core/in-force.ts'
import { denialText } from '../src/core/guards.ts'

const read = (file: string) => fs.readFileSync(path.join(REPO_ROOT, file), 'utf8')

test.each(['README.md', 'README.zh.md'])('%s quotes the prompt text and names every command', file => {
  const readme = read(`packages/habit/${file}`)
  for (const text of [HEADING, ...VERB_TABLE.verbs.map(verb => `\`${verb.name}`)]) expect(readme).toContain(text)
})

test('the manual quotes a denial', () => {
  expect(read('docs/habit.md')).toContain(denialText(['Use pnpm dlx, never npx'], false))
})
