import fs from 'node:fs'
import { expect, test } from 'vitest'
import { takeExtraStep } from '../src/core/interventions.ts'
import { coreSession, DAY, edit, fails, repeated, says } from './kit/core-session.ts'

function sampleBlock(awareness: string): string {
  const session = coreSession({ awareness })
  session.appraise({ situation: 'bash:pytest', outcome: 'adverse', note: 'start the database first' })
  session.now += DAY
  session.play(repeated(4, () => fails()))
  session.commit('atma-drsti', 'read the error before the next run')
  return session.state().block
}

function sampleRequest(): string | undefined {
  const session = coreSession()
  session.play(edit('a.py'), says('All tests pass.'))
  return takeExtraStep(session.mind, session.deps.settings)?.split('\n').at(-1)
}

const sampleStop = () =>
  coreSession()
    .play(repeated(20, () => fails()))
    .block.split('\n')
    .at(-2)

test.each(['README.md', 'README.zh.md'])('%s shows the exact text that the model gets', file => {
  const readme = fs.readFileSync(new URL(`../${file}`, import.meta.url), 'utf8')
  for (const text of [sampleBlock('report'), sampleBlock('felt'), sampleRequest(), sampleStop()])
    expect(readme).toContain(`\n${text}\n`)
})
