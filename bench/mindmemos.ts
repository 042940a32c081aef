// Waits, losses and search time of the memory plugin. See docs/benchmarks/mindmemos.md.
import { hasRealCli } from '@dsh-mind/testkit/mindmemos-cli'
import { ensureBuilt } from '../tools/pack.ts'
import { dataFolder, report } from './kit/report.ts'
import { measureLosses } from './mindmemos/losses.ts'
import { measureSearchTime } from './mindmemos/search-time.ts'
import { measureWaits } from './mindmemos/waits.ts'

if (hasRealCli()) {
  await ensureBuilt('mindmemos')
  const { measures, cliStartMs } = await measureWaits()
  report('mindmemos: waits', measures)
  const title = 'mindmemos: local search at 100,000 messages'
  const folder = dataFolder(title)
  if (folder) report(title, await measureSearchTime(folder, cliStartMs))
  report('mindmemos: kills and outages', await measureLosses())
} else {
  console.log('\n## mindmemos\n\nSkipped: it needs the real CLI, which `node scripts/setup-mindmemos-cli.ts` installs.')
}
