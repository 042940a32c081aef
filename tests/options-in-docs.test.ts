import fs from 'node:fs'
import path from 'node:path'
import { PLUGINS, rowIdOf } from '@dsh-mind/testkit/host'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { EXAMPLE } from './kit/example-patch.ts'

const read = (file: string) => fs.readFileSync(path.join(REPO_ROOT, file), 'utf8')

/** `[key, default]` for each row of the options table; a default in plain words stands for none. */
function optionTable(markdown: string) {
  const [, rows = ''] =
    /^\| (?:Option \| Default \| Meaning|选项 \| 默认值 \| 含义) \|\n.*\n((?:\|.*\n)+)/m.exec(markdown) ?? []
  return [...rows.matchAll(/^\| `(\w+)` \| (?:`([^`]*)`|[^|]*) \|/gm)].map(([, key, value]) => [
    key,
    value && parse(value),
  ])
}

/** Writing one of these, even at its default, ends the choice between a server and local memory. */
const CHOSEN_AT_START = ['backend', 'cli']

describe.each(PLUGINS)('%s', async plugin => {
  const { optionShape } = await import(`../packages/${plugin}/src/config.ts`)
  const defaults = Object.entries<any>(optionShape).map(([key, schema]) => [key, schema.parse(undefined)])

  test.each(['README.md', 'README.zh.md'])('the option table of %s equals the schema', file => {
    expect(optionTable(read(`packages/${plugin}/${file}`))).toEqual(defaults)
  })

  test('the example patch shows every option in both forms, at its default', () => {
    const withUnset = (text: string) => parse(text.replace(/^( +)# (\w+):.*$/gm, '$1$2: null'))
    for (const rows of [withUnset(EXAMPLE.overrides), withUnset(EXAMPLE.inserts)[0].insert]) {
      const { config } = rows.find(row => row.id === rowIdOf(plugin))
      expect(Object.entries(config)).toEqual(
        defaults.map(([key, value]) => [key, CHOSEN_AT_START.includes(key) ? null : (value ?? null)]),
      )
    }
  })
})
