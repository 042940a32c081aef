import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { bash, tool } from '@dsh-mind/testkit/model'
import { expect, test } from 'vitest'
import { fix, loop, runTests } from '../kit/project.ts'
import { blockOf, started } from '../kit/real-host.ts'

const CLI = path.join(import.meta.dirname, '../../src/cli.ts')

test('a real log replays to what the model was sent live, and nothing is stored', async () => {
  const { world, host, session } = await started()
  const commit = tool('self_transform', { affliction: 'atma-drsti' })
  const live = await session.say('Fix the sum', [...loop(), commit, ...fix, runTests])
  await session.flush()
  await host.stop()
  const [log] = fs.globSync(path.join(world.home, 'sessions/**/session.jsonl.zstd'))
  const home = path.join(world.root, 'unused-home')
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [CLI, 'replay', ...args], {
      encoding: 'utf8',
      cwd: world.project,
      env: { ...process.env, DSH_HOME: home },
    })

  const json = run('--json', log, 'sum.js', log)
  const [first, unreadable, last] = json.stdout
    .trim()
    .split('\n')
    .map(line => JSON.parse(line))
  const sent = [...live.slice(1), live.at(-1)].map(blockOf)
  expect(first).toEqual({
    file: log,
    timeline: sent.map(block => ({
      seq: expect.any(Number),
      shown: block !== '',
      warnings: block.includes('⚠ 我见') ? ['view'] : [],
    })),
  })
  expect(sent.filter(Boolean).length).toBeGreaterThan(2)
  expect(last).toEqual(first)
  expect(unreadable).toMatchObject({ file: 'sum.js', timeline: [] })
  expect(json).toMatchObject({ status: 1, stderr: expect.stringMatching(/sum\.js: is not a dsh session log/) })

  expect(run(log)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /⚠ 我见 self-view: .*3 times[^]*turning pledged[^]*turning honoured[^]*Warnings: 我见/,
    ),
  })
  expect(fs.existsSync(home)).toBe(false)
})

test('--learn carries seeds through a folder, oldest first, and the bin works on the same store as /self', async () => {
  const { world, host, session } = await started()
  await session.say('Fix the sum', [...loop(), ...fix, runTests])
  const later = await host.open({ id: '0-sorts-first' })
  await later.say('Break it', [bash("sed -i 's/a + b/a - b/' sum.js"), runTests])
  await Promise.all([session.flush(), later.flush()])
  await host.stop()
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [CLI, ...args], {
      encoding: 'utf8',
      cwd: world.project,
      env: { ...process.env, ...world.env },
    })
  const folder = path.join(world.home, 'sessions')

  expect(run('replay', '--learn', folder).stdout).toMatch(
    /Lessons: 1\. Showings: 1\.\n.*after editing sum\.js\n {2}learnt in .*passed\n {2}shown in .*0-sorts-first.*failed/,
  )
  const lines = run('replay', '--learn', '--json', folder).stdout.trim().split('\n')
  expect(lines.map(line => JSON.parse(line))).toMatchObject([
    { lessons: [{ text: expect.stringContaining('sum.js') }], showings: [] },
    { lessons: [], showings: [{ seq: expect.any(Number) }] },
  ])

  fs.writeFileSync(path.join(world.project, 'other.jsonl'), '{"type":"session_meta","payload":{"id":"a"}}\n')
  expect(run('replay', 'other.jsonl')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Codex'),
  })
  expect(run('seeds', 'sh', 'test.sh').stdout).toContain('after editing sum.js')
})
