// Usage: npm run bench -- [NAME…] [--data FOLDER]
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { runBin } from '@dsh-mind/shared/bin/run'

await runBin('bench', async () => {
  const { values, positionals } = parseArgs({ options: { data: { type: 'string' } }, allowPositionals: true })
  const all = fs
    .globSync('bench/*.ts')
    .map(file => path.basename(file, '.ts'))
    .sort()
  const unknown = positionals.find(name => !all.includes(name))
  if (unknown)
    throw new Error(`there is no benchmark "${unknown}"; choose from ${all.join(', ')}, and give data as --data FOLDER`)
  const data = values.data && path.resolve(process.env.INIT_CWD ?? '.', values.data)
  if (data && !fs.existsSync(data)) throw new Error(`${data}: no such folder`)

  console.log(
    `Node ${process.version}, ${os.type()} ${os.arch()}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`,
  )
  for (const name of positionals.length > 0 ? positionals : all) {
    // A process each, so that none inherits another's heap or warmed-up code.
    const args = ['--expose-gc', `bench/${name}.ts`, ...(data ? ['--data', data] : [])]
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1
  }
})
