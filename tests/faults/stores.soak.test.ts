import fs from 'node:fs'
import path from 'node:path'
import { headless } from '@dsh-mind/testkit/dsh-process'
import { DSH_BIN } from '../../tools/dsh.ts'
import { bootHost } from '@dsh-mind/testkit/host'
import Database from 'better-sqlite3'
import { execa, execaSync } from 'execa'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { allRows } from '../kit/work.ts'
import {
  expectKept,
  faultLines,
  faultWorld,
  isSoak,
  noteAcknowledged,
  nothingYet,
  setAsideFiles,
  storesOf,
  storingTurn,
} from './kit.ts'

const canMount = !execaSync('unshare', ['-rm', 'true'], { reject: false }).failed

/** A home that one good run has filled. */
async function usedWorld() {
  const world = await faultWorld()
  const kept = nothingYet()
  let turns = 0
  async function turn(start = prompt => headless(world, prompt), acknowledged = kept) {
    const { word, prompt, answer } = storingTurn(world, turns++)
    const { stdout, stderr, exitCode } = await start(prompt)
    expect([stdout, exitCode], stderr).toEqual([answer, 0])
    noteAcknowledged(acknowledged, world, word, stderr)
    return stderr
  }
  await turn()
  expect(Object.values(kept).map(list => list.length)).toEqual([1, 1, 1])
  return { world, kept, turn }
}

function expectOneMessageEach(world, stderr: string, cause: RegExp) {
  for (const { name, file } of storesOf(world)) {
    expect(faultLines(stderr, name), stderr).toEqual([expect.stringMatching(cause)])
    expect(faultLines(stderr, name)[0]).toContain(path.basename(file))
  }
}

/** Runs dsh where `storages` is a mount of its own, seen by that process alone. */
const withMount =
  (world, before: string, after = ':') =>
  (prompt: string) =>
    execa(
      'unshare',
      [
        '-rm',
        'sh',
        '-c',
        `set -e; S="$DSH_HOME/storages"; ${before}; "$@"; ${after}`,
        'sh',
        process.execPath,
        DSH_BIN,
        '--profile',
        'headless',
        prompt,
      ],
      {
        cwd: world.project,
        env: world.env,
        reject: false,
      },
    ) as never

test.skipIf(!canMount)('a full disk (needs mount namespaces)', async () => {
  const { world, kept, turn } = await usedWorld()
  const fill =
    'cp -a "$S" "$S.was"; mount -t tmpfs -o size=4m full "$S"; cp -a "$S.was/." "$S"; cat /dev/zero >"$S/filler" 2>/dev/null || :'
  const stderr = await turn(withMount(world, fill, 'rm "$S/filler"; cp -a "$S" "$S.after"'))
  expectOneMessageEach(world, stderr, /full/)

  const storages = path.join(world.home, 'storages')
  fs.rmSync(storages, { recursive: true })
  fs.renameSync(`${storages}.after`, storages)
  await turn()
  expect(setAsideFiles(world)).toEqual([])
  await expectKept(world, kept)
})

test.skipIf(!canMount)('read-only stores (needs mount namespaces)', async () => {
  const { world, kept, turn } = await usedWorld()
  const stderr = await turn(withMount(world, 'mount --bind "$S" "$S"; mount -o remount,bind,ro "$S"'))
  expectOneMessageEach(world, stderr, /read-only/)
  await turn()
  await expectKept(world, kept)
})

test('a file where the stores should be', async () => {
  const { world, turn } = await usedWorld()
  fs.rmSync(path.join(world.home, 'storages'), { recursive: true })
  fs.writeFileSync(path.join(world.home, 'storages'), '')
  expectOneMessageEach(world, await turn(), /a file is where a folder should be/)
})

const DAMAGE: Record<string, (bytes: Buffer, noise: Buffer) => Buffer> = {
  'overwritten with noise': (_, noise) => noise,
  'cut off': (bytes, noise) => bytes.subarray(0, Math.floor(bytes.length * (0.1 + noise[0] / 1024))),
  'noise after a sound start': (bytes, noise) =>
    Buffer.concat([bytes.subarray(0, Math.min(4096, bytes.length / 2)), Buffer.alloc(bytes.length, noise)]).subarray(
      0,
      bytes.length,
    ),
}
const noises = await fc.sample(fc.uint8Array({ minLength: 5000, maxLength: 5000 }), {
  seed: 11,
  numRuns: isSoak ? 8 : 1,
})

test.each(Object.keys(DAMAGE).flatMap(kind => noises.map((noise, n) => [kind, n, Buffer.from(noise)] as const)))(
  'stores %s are kept: a database beside a new one, and the JSON file in place (sample %i)',
  async (kind, _, noise) => {
    const { world, turn } = await usedWorld()
    const damaged = storesOf(world).map(({ file }) => {
      fs.writeFileSync(file, DAMAGE[kind](fs.readFileSync(file), noise))
      return fs.readFileSync(file).toString('base64')
    })
    const kept = nothingYet()
    expectOneMessageEach(
      world,
      await turn(undefined, kept),
      /is damaged .* kept as |store\.json\b.* not (?:valid )?(?:JSON|UTF-8)/,
    )
    const json = path.join(world.home, 'storages/habit/store.json')
    const files = [json, ...setAsideFiles(world).map(file => path.join(world.home, file))]
    expect(files.map(file => fs.readFileSync(file, 'base64')).sort()).toEqual(damaged.sort())
    expect(Object.values(kept).map(list => list.length)).toEqual([1, 0, 1])
    fs.rmSync(json)
    await expectKept(world, kept)
  },
)

test('stores from a newer version are refused untouched', async () => {
  const { world, turn } = await usedWorld()
  for (const { file } of storesOf(world)) {
    if (file.endsWith('.json')) fs.writeFileSync(file, JSON.stringify({ formatVersion: 99, unknown: true }))
    else new Database(file).exec('PRAGMA user_version = 99').close()
  }
  const contents = () => storesOf(world).map(({ file }) => fs.readFileSync(file, 'base64'))
  const before = contents()
  const claimed = nothingYet()
  expectOneMessageEach(world, await turn(undefined, claimed), /format 99, from a newer version/)
  expect(contents()).toEqual(before)
  expect(claimed).toEqual(nothingYet())
})

test('a clock that jumps by years, either way, loses nothing', async () => {
  const world = await faultWorld()
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
  const host = await bootHost(world, allRows('build'))
  const session = await host.open()
  const kept = nothingYet()
  const start = Date.now()
  const days = [
    0,
    800,
    -800,
    ...(await fc.sample(fc.integer({ min: -4000, max: 4000 }), { seed: 3, numRuns: isSoak ? 12 : 2, unbiased: true })),
  ]

  for (const [n, offset] of days.entries()) {
    vi.setSystemTime(start + offset * 86_400_000)
    const { word, prompt, replies } = storingTurn(world, n)
    await session.say(prompt, replies)
    await session.flush()
    noteAcknowledged(kept, world, word, world.logs.splice(0).join('\n'))
  }
  await host.stop()
  vi.useRealTimers()

  expect(session.endings).toEqual(days.map(() => 'completed'))
  expect(Object.values(kept).map(list => list.length)).toEqual([days.length, days.length, days.length])
  expect(world.model.requests.at(-1)!.text).not.toMatch(/NaN|Infinity|Invalid Date/)
  await expectKept(world, kept)
})
