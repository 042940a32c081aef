import fs from 'node:fs'
import path from 'node:path'
import { testWorld } from '@dsh-mind/testkit/vitest'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { blockLines, withBlock } from '../../src/core/agents-block.ts'
import { createExportReader, writeBlock } from '../../src/store/agents-file.ts'

const block = withBlock('', ['- Old'])
const document = fc
  .array(
    fc.constantFrom(
      '# Title',
      '- item',
      '中文',
      '\n',
      '\r\n',
      '\r',
      ' ',
      '\ufeff',
      '\n```\n',
      '\n~~~js\n',
      '<!-- x -->',
    ),
  )
  .map(parts => parts.join(''))

test('writing a block keeps the rest of any document, and can be repeated', async () => {
  await fc.assert(
    fc.property(document, text => {
      const once = withBlock(text, ['- One $& two', '- <!-- dsh-habit:end -->'])
      expect(once.startsWith(text)).toBe(true)
      expect(blockLines(once)).toEqual(['- One $& two', '- <!-- dsh-habit:end -->'])
      expect(withBlock(withBlock(once, ['- Other']), blockLines(once))).toBe(once)
      expect(withBlock(once, []).trimEnd()).toBe(text.trimEnd())
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('a block is replaced where it stands, and one in a code fence is only an example', () => {
  const around = (inner: string) => `\`\`\`md\n${block}\`\`\`\n\n${inner}\nAfter, with no newline`
  expect(withBlock(around(block), ['- New'])).toBe(around(block.replace('Old', 'New')))
})

test.each([
  ['a cut-off block', `Intro\n${block.slice(0, -8)}`, 'marker on line 2 has no partner'],
  ['two blocks', block + block, 'marker on line 6 is a second one'],
  ['UTF-16', Buffer.from(`\ufeff${block}`, 'utf16le'), 'is not UTF-8'],
  ['Latin-1', Buffer.from(`caf\xe9\n${block}`, 'latin1'), 'is not UTF-8'],
  ['over 1 MiB', block + 'x'.repeat(2 ** 20), 'over the limit of 1 MiB'],
])('%s is refused by name and left as it is, and its habits are still sent', async (_, content, cause) => {
  const { project } = await testWorld()
  const file = path.join(project, 'AGENTS.md')
  fs.writeFileSync(file, content)
  expect(() => writeBlock(project, ['- New'])).toThrow(new RegExp(`AGENTS.md: .*${cause}`))
  expect(fs.readFileSync(file).equals(Buffer.from(content))).toBe(true)
  expect(createExportReader(() => [])(project).isLoaded).toBe(false)
})

test('a link to CLAUDE.md stays a link, and a file that dsh may cut is not relied on', async () => {
  const { project } = await testWorld({ 'CLAUDE.md': 'x'.repeat(60_000) })
  fs.symlinkSync('CLAUDE.md', path.join(project, 'AGENTS.md'))
  writeBlock(project, ['- New'])
  expect(fs.readFileSync(path.join(project, 'CLAUDE.md'), 'utf8')).toContain('- New')
  expect(createExportReader(() => [])(project)).toMatchObject({ lines: new Set(['- New']), isLoaded: false })
})

test('a hard link, and a link whose target is not there yet, stay links', async () => {
  const world = await testWorld({ 'CLAUDE.md': 'Notes\n' })
  const other = world.addProject('other')
  fs.linkSync(path.join(world.project, 'CLAUDE.md'), path.join(world.project, 'AGENTS.md'))
  fs.symlinkSync('CLAUDE.md', path.join(other, 'AGENTS.md'))
  for (const root of [world.project, other]) {
    writeBlock(root, ['- New'])
    expect(fs.readFileSync(path.join(root, 'CLAUDE.md'), 'utf8')).toContain('- New')
  }
})

test('whatever fences are later put around our block, it is rewritten and not added again', async () => {
  await fc.assert(
    fc.property(document, document, (before, after) => {
      const around = (inner: string) => `${before}\n${inner}${after}`
      const rewritten = withBlock(around(block), ['- New'], ['- Old'])
      expect(rewritten.replace(/[\r\n]/g, '')).toBe(around(block.replace('Old', 'New')).replace(/[\r\n]/g, ''))
    }),
    { seed: 1, numRuns: 500 },
  )
})
