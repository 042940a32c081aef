import fs from 'node:fs'
import path from 'node:path'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { afterEach, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { readProfileOptions } from '../../src/bin/profile-options.ts'
import { defineOptions } from '../../src/config/options.ts'

const Config = defineOptions('probe', { a: z.int().default(0), b: z.int().default(0) })

async function inProfile(patches: { profile?: string; home?: string }) {
  const world = await testWorld()
  const folders = { home: world.home, profile: path.join(world.home, 'profiles/web') }
  fs.mkdirSync(folders.profile, { recursive: true })
  for (const [layer, text] of Object.entries(patches))
    fs.writeFileSync(path.join(folders[layer], 'cordis.patch.yml'), text)
  vi.stubEnv('DSH_HOME', world.home)
  vi.spyOn(process, 'cwd').mockReturnValue(folders.profile)
}

afterEach(() => void vi.restoreAllMocks().unstubAllEnvs())

test('with no row it uses the defaults', async () => {
  await inProfile({ profile: '[]' })
  expect(readProfileOptions('probe', Config)).toEqual({ options: { a: 0, b: 0 }, source: 'default options' })
})

test("the home's config replaces the profile's whole, as in dsh", async () => {
  await inProfile({ profile: '- { id: probe, config: { a: 1 } }', home: '- { id: probe, config: { b: 2 } }' })
  expect(readProfileOptions('probe', Config).options).toEqual({ a: 0, b: 2 })
})

test('an inserted row is read through a BOM, CRLF and expressions in other rows', async () => {
  await inProfile({
    profile:
      '\ufeff- id: other\r\n  config: { x: !!js process.pid }\r\n\r\n- insert:\r\n    - { id: probe, config: { a: 1 } }\r\n',
  })
  expect(readProfileOptions('probe', Config)).toMatchObject({
    options: { a: 1 },
    source: expect.stringContaining('web'),
  })
})

test.each([
  '- insert: [{ id: mind, name: "cordis:group", group: true, config: [{ id: probe, config: { a: 1 } }] }]',
  '- { id: outer, config: [{ id: inner, group: true, config: [{ id: probe, config: { a: 1 } }] }] }',
  '- { id: mind, insert: [{ id: probe, config: { a: 1 } }] }',
])('our row is found inside a group: %s', async profile => {
  await inProfile({ profile })
  expect(readProfileOptions('probe', Config).options).toEqual({ a: 1, b: 0 })
})

test.each([
  ['- { id: probe, config: { a: !!js process.pid } }', /cordis\.patch\.yml: "a" is a !!js expression/],
  ['- { id: probe, config: { c: 1 } }', /cordis\.patch\.yml: probe: unknown option "c"/],
  ['- { id: probe, config: {', /cordis\.patch\.yml: .*line 1/],
])('%s names the file and the cause', async (profile, message) => {
  await inProfile({ profile })
  expect(() => readProfileOptions('probe', Config)).toThrow(message)
})
