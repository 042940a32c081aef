import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { type ScriptedModel, startModel } from './model.ts'

export { REPO_ROOT } from '../tools/plugins.ts'

/** A dsh home, a git repository to work in and a scripted model, all for one test. */
export interface World {
  root: string
  home: string
  project: string
  model: ScriptedModel
  /** The variables that keep dsh in this world. */
  env: Record<string, string>
  /** Makes another repository. */
  addProject(name: string, files?: Record<string, string>): string
  /** Registers a step of `close`; the last one runs first. */
  onClose(step: () => unknown): void
  close(): Promise<void>
}

export async function createWorld(files: Record<string, string> = {}): Promise<World> {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'dsh-mind-')))
  const home = path.join(root, 'home')
  const model = await startModel()
  const steps: (() => unknown)[] = [
    () => fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 }),
    () => model.close(),
  ]

  function addProject(name: string, contents: Record<string, string> = {}): string {
    const folder = path.join(root, name)
    execFileSync('git', ['init', '--quiet', folder], { stdio: 'ignore' })
    for (const [file, text] of Object.entries(contents)) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true })
      fs.writeFileSync(path.join(folder, file), text)
    }
    return folder
  }

  return {
    root,
    home,
    project: addProject('project', files),
    model,
    env: {
      DSH_HOME: home,
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_BASE_URL: model.url,
      DEEPSEEK_SEARCH_BASE_URL: model.url,
      DEEPSEEK_API_KEY: 'scripted',
      // So that an installed MindMemOS CLI never finds the developer's own server.
      MINDMEMOS_CONFIG_DIR: path.join(root, 'mindmemos-config'),
    },
    addProject,
    onClose: step => void steps.push(step),
    async close() {
      for (const step of steps.splice(0).reverse()) await step()
    },
  }
}
