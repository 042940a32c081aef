// Each plugin's main job, checked from outside a real dsh process.
import fs from 'node:fs'
import { dsh, headless } from '@dsh-mind/testkit/dsh-process'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { expect, vi } from 'vitest'
import { STUCK, verdict } from './work.ts'

/** Drives an installed profile; every `say` is a new session. */
export async function driver(world, profile: 'headless' | 'web', node?: string) {
  const web = profile === 'web' ? await startWeb(world, { node }) : undefined
  let stderr = ''
  return {
    world,
    stderr: () => web?.stderr() ?? stderr,
    stop: () => web?.stop(),
    say: async (prompt: string, replies: object[] = []) => {
      const before = world.model.requests.length
      world.model.script(prompt, replies)
      if (web) await (await web.open()).say(prompt, replies)
      else {
        const run = await headless(world, prompt, { node })
        expect(run.exitCode, run.stderr).toBe(0)
        stderr += `${run.stderr}\n`
      }
      return world.model.requests.slice(before)
    },
    async bin(...args: string[]) {
      const run = await dsh(world, ['plugin', '--profile', profile, 'exec', ...args], { node })
      expect(run.exitCode, run.stderr).toBe(0)
      return run.stdout
    },
  }
}

let round = 0

export const JOBS = {
  async yogacara({ world, say, bin }) {
    const requests = await say(`Fix the test (${++round}).`, STUCK)
    expect(requests[0].text).not.toContain('⚠')
    expect(requests.at(-1).text).toMatch(/<self_state>[^]*⚠ 我见/)
    // dsh writes its log in batches. The path is relative, to the folder that the command is typed in.
    await vi.waitFor(async () => {
      const logs = fs.globSync('../home/sessions/**/session.jsonl.zstd', { cwd: world.project })
      expect(await bin('dsh-yogacara', 'replay', '--json', ...logs)).toContain('"warnings":["view"]')
    }, 20_000)
  },

  async habit({ world, say, bin, stderr }) {
    const rule = ['Indent with tabs.', 'Write commit messages in French.', 'Keep functions short.'][++round % 3]
    world.model.side = ({ text }) => (text.includes('"habits"') ? verdict(rule) : { text: 'A title' })
    await say(`From now on, always do this: ${rule.toLowerCase()}`)
    await vi.waitFor(() => expect(stderr()).toContain(rule), { timeout: 20_000 })
    const line = (await bin('dsh-habit', 'list')).split('\n').find(row => row.includes(rule))
    const [id] = /\b[0-9a-f]{6,}\b/.exec(line) ?? []
    await bin('dsh-habit', 'confirm', id)
    expect((await say('Hi'))[0].text).not.toContain(rule)
    await bin('dsh-habit', 'activate', id)
    expect((await say('Hi'))[0].text).toContain(rule)
  },

  async mindmemos({ say, bin, stderr }) {
    const port = 6000 + ++round
    await say(`Our staging database listens on port ${port}.`)
    const [request] = await say('Which port does the staging database listen on?')
    expect(request.text).toMatch(new RegExp(`<relevant-memories>[^]*port ${port}[^]*</relevant-memories>`))
    await vi.waitFor(() => expect(stderr()).toMatch(/\] stored \d+ message[^]*\] recall hit/))
    expect(await bin('dsh-mindmemos', 'search', 'staging database')).toContain(`port ${port}`)
  },
}
