import { readCall } from '@dsh-mind/shared/events/tool-call'
import { expect, test } from 'vitest'
import { createActMemory } from '../../../src/core/calls/read-act.ts'
import { situationOfCall } from '../../../src/core/calls/situation.ts'
import { actOf, bash, call, read } from './calls.ts'

test.each([
  ['pytest -q x.py', 'bash:pytest'],
  ['cd api && A=1 uv run python -m pytest y.py -k z | tail', 'bash:pytest'],
  ['git status && npm test', 'bash:npm-test'],
  ['npm run test -- --watch=false', 'bash:npm-test'],
  ['git -C app status -s', 'bash:git-status'],
  ['node --test a.test.js', 'bash:node-test'],
  ['python3 tools/导出.py --all', 'bash:python-导出.py'],
  ['python -c "print(1)"', 'bash:python'],
  ['./scripts/deploy.sh prod', 'bash:deploy.sh'],
  ['', 'bash'],
])('`%s` is %s, before and after it runs', (command, key) => {
  expect(situationOfCall('bash', readCall('bash', { command }))).toBe(key)
  expect(actOf(bash(command)).situation).toBe(key)
})

test('non-Latin paths stay apart, and one file has one key', () => {
  const keyOf = file_path => situationOfCall('read', readCall('read', { file_path }), { cwd: '/home/app' })
  expect(new Set(['文档/说明.md', '资料/说明.md', '文档/计划.md', 'док/план.md'].map(keyOf)).size).toBe(4)
  expect(['/home/app/src/a.ts', './src/a.ts', 'src\\a.ts'].map(keyOf)).toEqual(Array(3).fill('read:src/a.ts'))
  expect(keyOf('cafe\u0301.md')).toBe(keyOf('café.md'))
  expect(actOf(read('/home/app/src/a.ts'), createActMemory('/home/app')).situation).toBe('read:src/a.ts')
})

test.each([`ghp_${'aB3x'.repeat(9)}`, `sk-${'q7Lm'.repeat(8)}`, `AKIA${'Z7QX'.repeat(4)}`])(
  'no act holds the secret %#',
  secret => {
    const failure = `Error: ${secret} was rejected`
    const events = [
      bash(`API_TOKEN=${secret} pytest --key ${secret}`, failure, 1),
      bash(`curl -H "Authorization: Bearer ${secret}" localhost`, failure, 22),
      bash(secret, failure, 127),
      bash(`npm run ${secret}`, failure, 1),
      bash(`python ${secret}.py > ${secret}.js; rm ${secret}`, `⚠ ${secret}`),
      bash(`echo ${'x'.repeat(55)} ${secret}`),
      read(`keys/${secret}.txt`),
      call('grep', { pattern: secret }),
      call('skill', { name: secret }),
    ]
    const memory = createActMemory()
    const kept = JSON.stringify([events.map(event => actOf(event, memory)), memory]).toLowerCase()
    expect(kept).not.toContain(secret.slice(0, 9).toLowerCase())
  },
)

test('the rest of a secret that the cut of a long output fell in is not quoted', () => {
  const secret = `ghp_${'aB3x'.repeat(9)}`
  for (let padding = 2940; padding < 3000; padding++) {
    const output = `${'noise\n'.repeat(400)}${secret} is invalid\n${'.'.repeat(padding)}`
    expect(actOf(bash('pytest', output, 1)).error).not.toContain('aB3x')
  }
})

test('markup in place of a tool name is not quoted', () => {
  expect(actOf(call('grep>\n<parameter name="i"', {}, 'not found', { isError: true })).label).toBe('malformed-call')
})
