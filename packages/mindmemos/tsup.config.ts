import fs from 'node:fs'
import { createRequire } from 'node:module'
import type { Options } from 'tsup'
import { pluginBuild } from '../../scripts/plugin-build.ts'

const RUNTIME = 'ort-wasm-simd-threaded.wasm'

const [host, ...rest] = pluginBuild('@dsh-mind/mindmemos')
// The model's runtime ships as WebAssembly, so that installing the plugin runs no build script on any system.
fs.copyFileSync(createRequire(`${process.cwd()}/`).resolve(`onnxruntime-web/${RUNTIME}`), `dist/${RUNTIME}`)

const entry = { ...(host?.entry as Record<string, string>), 'embed-worker': 'src/retrievers/embed-worker.ts' }

export default [{ ...host, entry }, ...rest] satisfies Options[]
