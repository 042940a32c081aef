import fs from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { runBin } from '@dsh-mind/shared/bin/run'
import { PLUGINS } from '../tools/plugins.ts'
import { execa } from 'execa'

const USAGE = `usage: npm run release -- <${PLUGINS.join('|')}> <patch|minor|major|VERSION> [--dry-run]`

await runBin('release', async () => {
  const { values, positionals } = parseArgs({ options: { 'dry-run': { type: 'boolean' } }, allowPositionals: true })
  const [plugin, version] = positionals
  if (!PLUGINS.some(name => name === plugin) || !version || positionals.length > 2) throw new Error(USAGE)
  // Without the `--`, npm keeps the flag for itself; that must not turn a rehearsal into a release.
  const isDryRun = values['dry-run'] === true || process.env.npm_config_dry_run === 'true'
  if (!isDryRun && (await execa('git', ['status', '--porcelain'])).stdout) throw new Error('commit your changes first')

  const manifest = path.join('packages', String(plugin), 'package.json')
  const before = fs.readFileSync(manifest)
  const run = execa({ cwd: path.dirname(manifest), stdio: 'inherit' })
  let published = false
  try {
    await run('pnpm', ['version', version, '--no-git-tag-version', '--no-git-checks', '--allow-same-version'])
    await run('pnpm', ['publish', '--no-git-checks', ...(isDryRun ? ['--dry-run'] : [])])
    published = !isDryRun
  } finally {
    if (!published) fs.writeFileSync(manifest, before)
  }
  console.log(published ? `Published. Commit ${manifest}.` : 'Dry run: nothing was published or changed.')
})
