import fs from 'node:fs'
import { isBuiltin } from 'node:module'
import path from 'node:path'
import { PLUGINS } from '@dsh-mind/testkit/host'
import { packPlugin } from '../../tools/pack.ts'
import { createWorld, REPO_ROOT } from '@dsh-mind/testkit/world'
import { LASTING_PRIMITIVES } from '@dsh-mind/testkit/web'
import { execa } from 'execa'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

const tool = execa({ cwd: REPO_ROOT, preferLocal: true, reject: false, all: true })

const EXPORTS = {
  yogacara: ['Config', 'apply', 'name'],
  habit: ['Config', 'apply', 'isCorrection', 'name'],
  mindmemos: ['Config', 'apply', 'name'],
}

describe.each(PLUGINS)('the tarball of %s', plugin => {
  let world, tarball, files, manifest
  const read = (file: string) => fs.readFileSync(path.join(world.root, 'package', file), 'utf8')

  beforeAll(async () => {
    world = await createWorld()
    tarball = await packPlugin(plugin, world.root)
    await execa('tar', ['-xzf', tarball, '-C', world.root])
    files = (await execa('tar', ['-tzf', tarball], { lines: true })).stdout
      .map(file => file.replace('package/', ''))
      .sort()
    manifest = JSON.parse(read('package.json'))
  })
  afterAll(() => world.close())

  test('holds only what runs, and its manual', () => {
    expect(files.filter(file => !/^dist\/[\w-]+\.js$/.test(file))).toEqual([
      'LICENSE',
      'README.md',
      'README.zh.md',
      'cordis.patch.yml',
      'dist/LICENSES.txt',
      'dist/client.cjs',
      'dist/client.d.cts',
      'dist/index.d.ts',
      ...(plugin === 'mindmemos' ? ['dist/ort-wasm-simd-threaded.wasm'] : []),
      'package.json',
    ])
    expect(manifest.engines).toEqual({ node: '^22.19 || >=24', dsh: '>=0.1.0-rc.8 <0.3.0-0' })
    expect(manifest.peerDependencies).toBeUndefined()
  })

  test('declares exactly the packages that its code and types load', () => {
    const code = files
      .filter(file => /^dist\/.*\.(?:js|d\.ts)$/.test(file))
      .map(read)
      .join('\n')
    const loads = /(?:^(?:import|export|\}) .*from |^import |\bimport\(|\(import\.meta\.url\)\()["']([^"']+)["']/gm
    const loaded = [...code.matchAll(loads)].map(match => match[1])
    const packages = loaded
      .filter(name => !name.startsWith('.') && !isBuiltin(name))
      .map(name => /^(?:@[^/]+\/)?[^/]+/.exec(name)![0])
    expect([...new Set(packages)].sort()).toEqual(Object.keys(manifest.dependencies ?? {}).sort())
  })

  test.each(['README.md', 'README.zh.md'])('%s links to nothing that is outside the package', readme => {
    const targets = [...read(readme).matchAll(/\]\(([^)#\s]*)[^)]*\)/g)].map(([, target]) => target)
    expect(targets.filter(target => target && !target.startsWith('https:') && !files.includes(target))).toEqual([])
  })

  test('takes from the page only what every dsh version has', () => {
    const script = read('dist/client.cjs')
    const used = new Set([...script.matchAll(/ui_primitives\d*\.(\w+)/g)].map(([, name]) => name))
    expect(used).toContain('Button')
    expect([...used].filter(name => !LASTING_PRIMITIVES.includes(name))).toEqual([])
  })

  test('exports no more than is promised', async () => {
    const entry = await import(path.join(REPO_ROOT, 'packages', plugin, 'dist/index.js'))
    expect(Object.keys(entry).sort()).toEqual(EXPORTS[plugin])
  })

  test('is clean for publint and attw', async () => {
    const lint = await tool('publint', ['run', tarball, '--strict'])
    expect(lint.exitCode, lint.all).toBe(0)
    const types = await tool('attw', [tarball, '--profile', 'esm-only', '--no-definitely-typed'])
    expect(types.exitCode, types.all).toBe(0)
  })
})
