// The real model. It is downloaded once, into the repository's .cache/.
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import v8 from 'node:v8'
import vm from 'node:vm'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { DEFAULT_MODEL, download } from '../../src/store/model-files.ts'
import { banners, bareEngine, boot, withLocal } from '../setup.ts'

const FACTS = [
  'Invoices are archived to cold storage after ninety days.',
  'The login page must load in under two seconds.',
  'We never deploy on Fridays.',
]
const vectorCount = ({ file }) => file.store.read(({ db }) => db.prepare('SELECT count(*) FROM vectors').pluck().get())

async function fill(service) {
  for (const content of FACTS) await service.add([{ role: 'user', content }], { sessionId: content })
}

afterEach(() => void vi.unstubAllEnvs())

test('with embeddingModel, other words and another language find a memory', { timeout: 600_000 }, async () => {
  vi.stubEnv('HF_HOME', path.join(REPO_ROOT, '.cache', 'huggingface'))
  const { host } = await withLocal({ embeddingModel: DEFAULT_MODEL })
  await fill(host.ctx.mindmemos)
  await host.ctx.mindmemos.indexed()
  const first = async prompt =>
    banners((await (await host.open()).say(prompt, [{ status: 400 }]))[0])[0]?.split('\n')[2]
  expect(await first('how quickly should the sign-in screen appear?')).toContain('two seconds')
  expect(await first('账单多少天以后转入冷存储？')).toContain('ninety days')
  expect(await first('what is the capital of France?')).toBeUndefined()
  expect(await first('Write a haiku about autumn')).toBeUndefined()
})

test('install turns it on, forget erases vectors, and a late model gives way', { timeout: 600_000 }, async () => {
  vi.stubEnv('HF_HOME', path.join(REPO_ROOT, '.cache', 'huggingface'))
  const { engine, folder, service, actions } = bareEngine()
  await fill(service)
  await service.indexed()
  expect([engine.recall.model.status().state, vectorCount(engine)]).toEqual(['off', 0])

  await engine.recall.model.install(() => {}, new AbortController().signal)
  await service.indexed()
  expect(engine.recall.model.status()).toMatchObject({ state: 'ready', pending: 0 })
  await actions.forget({ ids: ['local-1'] })
  expect(vectorCount(engine)).toBe(2)

  const hurried = bareEngine({ recallTimeoutMs: 1 }, folder)
  expect(await hurried.service.search('when do we deploy?')).toMatchObject([{ memory: FACTS[2] }])
  expect(hurried.engine.recall.model.status().state).toBe('loading')
})

test('a broken model gives way to words, and is named once', async () => {
  const world = await testWorld({ 'model/model.onnx': 'not a model', 'model/tokenizer.json': '{}' })
  const { host, session } = await boot(world, { backend: 'local', embeddingModel: path.join(world.project, 'model') })
  await fill(host.ctx.mindmemos)
  await expect(host.ctx.mindmemos.indexed()).rejects.toThrow('search by meaning is unavailable')
  expect(banners((await session.say('when do we deploy?'))[0])[0]).toContain('Fridays')
  expect(world.logs.filter(line => line.includes('only words are searched'))).toHaveLength(1)
})

test('a download from HF_ENDPOINT that is cut off names the cause, and leaves no model', async () => {
  const paths: string[] = []
  const hub = http.createServer((request, response) => {
    paths.push(request.url!)
    response.writeHead(200, { 'content-length': 1000 }).write('part', () => response.socket?.end())
  })
  await once(hub.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void hub.close())
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(hub.address() as { port: number }).port}/`)
  vi.stubEnv('HF_HOME', '')
  const { engine, folder } = bareEngine()
  await expect(engine.recall.model.install(() => {}, new AbortController().signal)).rejects.toThrow(
    'did not download from 127.0.0.1',
  )
  expect(paths).toContain(`/${DEFAULT_MODEL}/resolve/main/tokenizer.json`)
  expect(fs.globSync('**/*.{json,onnx,partial}', { cwd: folder })).toEqual([])
  expect(engine.recall.model.status().state).toBe('off')
})

test('the weights arrive whole when garbage is collected while they wait for the tokenizer', async () => {
  v8.setFlagsFromString('--expose-gc')
  const collect = vm.runInNewContext('gc')
  const started = Promise.withResolvers<void>()
  const collected = started.promise.then(async () => {
    for (let round = 0; round < 5; round++) await sleep(10, collect())
  })
  const hub = http.createServer((request, response) => {
    if (request.url!.endsWith('.onnx')) return void response.end('weights')
    response.write('{')
    void collected.then(() => response.end('}'))
  })
  await once(hub.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void hub.close())
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(hub.address() as { port: number }).port}`)
  const { folder } = bareEngine()
  await download('some/model', folder, () => started.resolve(), new AbortController().signal)
  expect(fs.readFileSync(path.join(folder, 'onnx', 'model_quint8_avx2.onnx'), 'utf8')).toBe('weights')
})
