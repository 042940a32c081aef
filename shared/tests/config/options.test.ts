import { expect, test } from 'vitest'
import { z } from 'zod'
import { defineOptions, parseOptions } from '../../src/config/options.ts'

const Config = defineOptions('probe', {
  mode: z.enum(['a', 'b']).default('a'),
  count: z.int().min(1).max(9).default(3),
  wait: z.number().min(0).default(0),
  on: z.boolean().default(true),
})

test('a row with no config gets the defaults', () => {
  for (const config of [undefined, null, {}])
    expect(parseOptions(Config, config)).toEqual({ mode: 'a', count: 3, wait: 0, on: true })
})

test.each([
  [{ mode: 'c' }, 'probe: option "mode" must be one of a, b, not "c"'],
  [{ count: 1.5 }, 'probe: option "count" must be a whole number from 1 to 9, not 1.5'],
  [{ wait: -1 }, 'probe: option "wait" must be a number of 0 or more, not -1'],
  [{ on: 'yes' }, 'probe: option "on" must be true or false, not "yes"'],
  [{ Mode: 'a' }, 'probe: unknown option "Mode"; the options are mode, count, wait, on'],
  ['mode', 'probe: config must be a mapping'],
])('%j is refused by name', (config, message) => {
  expect(() => parseOptions(Config, config)).toThrow(message)
})
