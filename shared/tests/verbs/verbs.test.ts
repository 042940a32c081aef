import fs from 'node:fs'
import path from 'node:path'
import { bootHost } from '@dsh-mind/testkit/host'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { execa } from 'execa'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTypedInput } from '../../src/verbs/typed-input.ts'

const PROBE = path.join(import.meta.dirname, 'probe.ts')
const flags = { yes: { description: '' }, day: { description: '', value: 'date' } }

test.each([
  ['--yes erase  this', 'erase  this', { yes: true }],
  ['erase this --day "1 May" --YES', 'erase this', { day: '1 May', yes: true }],
  ['never pass --yes to apt', 'never pass --yes to apt', {}],
  ['--force is banned', '--force is banned', {}],
  ["it's C:\\src\nand more --day=today", "it's C:\\src\nand more", { day: 'today' }],
  ['"--yes"', '"--yes"', {}],
  ['--yes', '', { yes: true }],
])('free text %j', (typed, text, given) => {
  const input = readTypedInput(typed, { name: 'note', flags, takesText: true })
  expect([input.text, input.flags]).toEqual([text, given])
})

test('free text with no flag in it arrives as typed', async () => {
  const isSame = typed => readTypedInput(typed, { name: 'note', takesText: true }).text === typed.trim()
  await fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...'a -="\'\\\n“”'.split('')) }), isSame), { seed: 1 })
})

test('one table gives the slash command and the bin the same verbs', async () => {
  const world = await testWorld()
  const session = await (await bootHost(world, [{ id: 'probe', name: PROBE }])).open()
  const slash = async line => (await session.command(`/probe ${line}`)).text
  const env = { ...world.env, PROBE_AS_BIN: '1' }
  const bin = (args, more = {}) =>
    execa(process.execPath, [PROBE, ...args], {
      cwd: world.project,
      env: { ...env, ...more },
      reject: false,
      all: true,
    })

  expect([await slash(''), (await bin([])).all]).toEqual([world.project, world.project])
  expect(await slash('ECHO "a b" --top-k 2 c')).toBe('a b|c 2')
  expect((await bin(['echo', 'a b', '--top-k', '2', 'c'])).all).toBe('a b|c 2')
  expect(await bin(['echo', '--json', 'a'])).toMatchObject({ stdout: '{"words":["a"]}', exitCode: 1 })
  fs.mkdirSync(path.join(world.project, 'sub'))
  expect((await bin(['--project', 'sub'])).all).toBe(path.join(world.project, 'sub'))

  expect(await slash('echo a --top')).toBe('echo has no flag "--top"')
  expect(await slash('echo a --top-k')).toBe('--top-k needs a count')
  expect(await slash('where now')).toBe('where did not expect "now"')
  expect(await slash('wipe')).toContain('run `dsh-probe wipe` in a terminal')
  expect(await slash('help')).toContain('/probe echo <words> [--top-k <count>]: say them')
  expect((await bin(['--help'])).all).toMatch(/echo <words> +say them/)
  expect(await bin(['ehco'])).toMatchObject({ all: expect.stringContaining('unknown command "ehco"'), exitCode: 1 })
  expect((await bin(['--project', 'nowhere'])).all).toContain('is not a folder')
  expect((await bin(['wipe'], { DSH_SESSION_ID: 'one' })).all).toContain("refused inside an agent's shell")
})
