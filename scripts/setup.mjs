// Installs the workspace, pnpm and Node 24 included. Plain JavaScript, since it runs on the user's Node 20.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'

const STAMP = 'node_modules/.dsh-mind-setup'
const folders = ['.', 'shared', 'testkit', ...fs.readdirSync('packages').map(name => `packages/${name}`)]
const inputs = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...folders.map(folder => `${folder}/package.json`)]

const hash = createHash('sha256').update(process.cwd())
for (const file of inputs.filter(input => fs.existsSync(input))) hash.update(fs.readFileSync(file))
const wanted = hash.digest('hex')

// Skipping an install that would change nothing lets every later command work offline.
if (!fs.existsSync(STAMP) || fs.readFileSync(STAMP, 'utf8') !== wanted) {
  // To stderr, so that stdout holds only a headless task's answer.
  const { status } = spawnSync('npm run -s pnpm -- install --frozen-lockfile', {
    shell: true,
    stdio: ['inherit', 2, 2],
  })
  if (status !== 0) process.exit(status ?? 1)
  fs.writeFileSync(STAMP, wanted)
}
