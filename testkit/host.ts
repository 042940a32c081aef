import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { DSH_MANIFEST } from '../tools/dsh.ts'
import { packageFolder, type PluginName, PLUGINS, rowIdOf } from '../tools/plugins.ts'
import type { ModelRequest, ScriptedModel } from './model.ts'
import type { World } from './world.ts'

export { type PluginName, PLUGINS, rowIdOf }

/** The host is reached without its types, as the plugins reach it. */
type Untyped = any

export interface Row {
  id: string
  name: string
  config?: object
}

/** A row that loads a plugin from its TypeScript source, which needs no build, or from its build. */
export function pluginRow(plugin: PluginName, config?: object, from: 'source' | 'build' = 'source'): Row {
  const entry = path.join(packageFolder(plugin), from === 'source' ? 'src/index.ts' : 'dist/index.js')
  return { id: rowIdOf(plugin), name: pathToFileURL(entry).href, ...(config && { config }) }
}

export interface Session {
  id: string
  agent: Untyped
  /** How each turn so far ended: `completed`, `aborted`, `error`… */
  endings: string[]
  /** Plays one turn, and returns the requests that the model got during it. */
  say(prompt: string, replies?: Parameters<ScriptedModel['script']>[1]): Promise<ModelRequest[]>
  /** Runs a slash command. */
  command(line: string): Promise<{ kind: 'success' | 'error'; text: string }>
  cancel(): void
  /** The flush that a headless run awaits after its turn. */
  flush(): Promise<unknown>
  close(): Promise<void>
}

export interface Host {
  ctx: Untyped
  open(options?: { id?: string; cwd?: string; meta?: object; model?: string }): Promise<Session>
  resume(id: string): Promise<Session>
  stop(): Promise<void>
}

const ROUTE = { provider: 'deepseek-official', model: 'deepseek-v4-flash' }
const PROFILE = 'in-process'
const ROWS_OFF = ['hmr', 'session-telemetry-otel', 'session-title-llm'].map(id => ({ id, disabled: true }))

function sessionOf(ctx: Untyped, world: World, handle: Untyped): Session {
  const { agent } = handle
  const id: string = agent.session.id
  const endings: string[] = []
  const stopListening = ctx.on('session/event', (session: Untyped, event: Untyped) => {
    if (session.id === id && event.type === 'turn/end') endings.push(event.data.reason.kind)
  })
  return {
    id,
    agent,
    endings,
    async say(prompt, replies = []) {
      const before = world.model.requests.length
      world.model.script(prompt.toWellFormed(), replies)
      agent.followup({
        id: randomUUID(),
        role: 'user',
        content: [{ type: 'text', text: prompt }],
        source: { kind: 'user' },
      })
      await agent.whenIdle()
      return world.model.requests.slice(before)
    },
    async command(line) {
      const execution = await ctx.commands.execute(agent, line, [], new AbortController().signal)
      if (!execution) throw new Error(`no such command: ${line}`)
      return execution.result
    },
    cancel: () => void agent.cancel({ kind: 'user' }),
    flush: () => ctx.sessions.flush(agent.session),
    async close() {
      stopListening()
      await handle.dispose()
    },
  }
}

/** Boots the real dsh base bundle in this process, with `rows` inserted and `patches` applied after them. */
export async function bootHost(world: World, rows: Row[] = [], patches: object[] = []): Promise<Host> {
  Object.assign(process.env, world.env)
  const boot: Untyped = createRequire(DSH_MANIFEST)('@deepseek-ai/dsh-app-boot')
  const folder: string = boot.resolveProfileDir(PROFILE)
  boot.initProfile(folder, ['@deepseek-ai/dsh-base'])
  await boot.healProfilesModuleFallback(DSH_MANIFEST)
  const rootFile = path.join(folder, 'cordis.yml')
  fs.writeFileSync(rootFile, '[]\n')

  const stock = boot.loadProfile('dsh', PROFILE, DSH_MANIFEST).layers.flatMap((layer: Untyped) => layer.patches)
  const ctx = await boot.boot('dsh', rootFile, structuredClone([...stock, ...ROWS_OFF, { insert: rows }, ...patches]))
  let stopping: Promise<void> | undefined
  const stop = (): Promise<void> => (stopping ??= ctx.fiber.dispose())
  world.onClose(stop)

  return {
    ctx,
    stop,
    async open({ id = randomUUID(), cwd = world.project, meta, model = ROUTE.model } = {}) {
      return sessionOf(
        ctx,
        world,
        await ctx.agents.create({ sessionId: id, agentOptions: { ...ROUTE, model }, meta: { cwd, ...meta } }),
      )
    },
    resume: async id => sessionOf(ctx, world, await ctx.agents.resume({ resumeSessionId: id, agentOptions: ROUTE })),
  }
}
