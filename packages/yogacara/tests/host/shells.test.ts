import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { bash } from '@dsh-mind/testkit/model'
import { hasPwsh, pwsh, PWSH_PATCHES } from '@dsh-mind/testkit/pwsh'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { started } from '../kit/real-host.ts'

const FILES = {
  'src/sum.js': 'exports.sum = (a, b) => a - b\n',
  'test/sum.test.js':
    "require('node:test')('sums', () => require('assert').equal(require('../src/sum.js').sum(1, 2), 3))\n",
}
const claim = { text: 'I fixed the sum, and all tests pass.' }

/** The message that asks for one more step, if the claim got one. */
const objection = requests =>
  requests.at(-1).body.messages.findLast(({ role }) => role === 'assistant').content === claim.text
    ? JSON.stringify(requests.at(-1).body.messages.slice(-2))
    : undefined

test.skipIf(!hasPwsh)(
  'PowerShell runs checks, edits files and fails as PowerShell (needs pwsh)',
  { timeout: 120_000 },
  async () => {
    const host = await bootHost(await testWorld(FILES), [pluginRow('yogacara')], PWSH_PATCHES)
    const session = await host.open()
    const check = pwsh(`& '${process.execPath}' --test 2>&1 | Select-Object -Last 12`)
    const fix = pwsh(String.raw`(Get-Content src\sum.js) -replace 'a - b', 'a + b' | Set-Content src\sum.js`)
    const look = pwsh('Get-ChildItem | Select-Object -First 3')

    const unchecked = await session.say('Fix the sum', [check, fix, look, claim, { text: 'Untested.' }])
    expect(objection(unchecked)).toContain('after the edit to `src/sum.js`')
    expect(await session.say('Check it', [check, claim, claim])).toHaveLength(2)

    const latest = gate => host.ctx.citta.state(session.id).consciousnesses[gate].latest
    await session.say('Look', [
      pwsh('Get-Content gone.txt; Get-Date'),
      pwsh('node -e "process.exit(3)"; "exit=$LASTEXITCODE"'),
      { text: 'No.' },
    ])
    expect(latest('eye')).toMatch(/gone\.txt failed: Get-Content: .*Cannot find path/)
    expect(latest('body')).toMatch(/failed: exit=3/)
  },
)

test('a commit hook that runs the tests backs a claim', async () => {
  const { session } = await started(undefined, FILES)
  const node = JSON.stringify(process.execPath)
  const hook = bash(
    `printf '#!/bin/sh\\n%s --test test/sum.test.js' '${node}' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit`,
  )
  const fix = bash("sed -i.bak 's/a - b/a + b/' src/sum.js")
  const commit = bash('git add . && git -c user.name=a -c user.email=a@example.com commit -m Fix')
  expect(await session.say('Fix the sum', [hook, fix, commit, claim, claim])).toHaveLength(4)
})
