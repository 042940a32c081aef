// The release commands, in a copy of the manifests and against a registry on loopback.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { PATH_WITH_TOOLS } from '../../tools/dsh.ts'
import { PLUGINS, REPO_ROOT } from '../../tools/plugins.ts'

const manifestOf = folder => JSON.parse(fs.readFileSync(path.join(REPO_ROOT, folder, 'package.json'), 'utf8'))

/** It has every plugin at today's version, and notes what is published. */
async function startRegistry(world) {
  const published = []
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(request.url.slice(1))
    const version = '0.1.0'
    if (request.method === 'PUT') published.push(name)
    const known = {
      name,
      'dist-tags': { latest: version },
      versions: { [version]: { name, version, dist: { tarball: '' } } },
    }
    request
      .resume()
      .on('end', () => response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(known)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  world.onClose(() => server.close())
  return { published, address: `//127.0.0.1:${server.address().port}/` }
}

test('a release needs a clean tree and passing tests, and then publishes and tags only what changed', async () => {
  const world = await testWorld()
  const { published, address } = await startRegistry(world)
  const { scripts } = manifestOf('.')
  const registry = `http:${address}`
  const folder = world.addProject('copy', {
    'package.json': JSON.stringify({
      name: 'copy',
      private: true,
      scripts: { ...scripts, setup: 'true', test: 'exit $FAILURES' },
    }),
    'pnpm-workspace.yaml': 'packages: [packages/*]\n',
    '.npmrc': `registry=${registry}\n@dsh-mind:registry=${registry}\n${address}:_authToken=none\n`,
    '.changeset/config.json': fs.readFileSync(path.join(REPO_ROOT, '.changeset/config.json'), 'utf8'),
    ...Object.fromEntries(
      PLUGINS.map(plugin => {
        const { name, publishConfig } = manifestOf(`packages/${plugin}`)
        const manifest = { name, version: '0.1.0', publishConfig: { ...publishConfig, registry } }
        return [`packages/${plugin}/package.json`, JSON.stringify(manifest)]
      }),
    ),
  })
  const run = execa({
    cwd: folder,
    reject: false,
    all: true,
    stdin: 'ignore',
    env: { PATH: PATH_WITH_TOOLS, npm_config_registry: registry },
  })
  const release = (failures = '0') => run({ env: { FAILURES: failures } })`npm run release`
  for (const line of [
    'config user.name test',
    'config user.email test@example.com',
    'checkout -b main',
    'add .',
    'commit -m First',
  ])
    await run('git', line.split(' '))

  await run`npm run changeset -- add --patch @dsh-mind/habit -m ${'Fix a thing.'}`
  const versioned = await run`npm run changeset -- version`
  expect(versioned.exitCode, versioned.all).toBe(0)
  expect((await release('1')).exitCode).toBe(1)
  fs.appendFileSync(path.join(folder, 'pnpm-workspace.yaml'), '# changed\n')
  expect((await release()).all).toContain('1 file changed')
  expect(published).toEqual([])

  await run`git checkout .`
  const done = await release()
  expect(done.exitCode, done.all).toBe(0)
  expect(published).toEqual(['@dsh-mind/habit'])
  expect((await run`git tag --points-at HEAD`).stdout).toBe('@dsh-mind/habit@0.1.1')
})
