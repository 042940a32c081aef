// --code FOLDER adds a folder of real code, and may be repeated. --show prints each leak and each touched line.
import path from 'node:path'
import { parseArgs } from 'node:util'
import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import { growth, MEGABYTE } from './corrections/growth.ts'
import { dataFolder, report } from './kit/report.ts'
import { linesTouched, sessionTexts, sourceFiles } from './secrets/code.ts'
import { SEEN_FORMS } from './secrets/seen-forms.ts'
import { formsMasked } from './secrets/forms.ts'
import { UNSEEN_FORMS } from './secrets/unseen-forms.ts'

const { values } = parseArgs({
  options: { code: { type: 'string', multiple: true }, show: { type: 'boolean' } },
  strict: false,
})
const show = values.show ? (line: string) => console.log(line.trim().slice(0, 200)) : undefined
const folders = values.code?.map(String) ?? [path.join(import.meta.dirname, '../node_modules/.pnpm')]

report('Secrets: ordinary forms', [
  ...formsMasked('Seen', SEEN_FORMS, show),
  ...formsMasked('Unseen', UNSEEN_FORMS, show),
])
report(
  'Secrets: lines of real code touched',
  folders.map(folder => linesTouched(path.basename(folder), sourceFiles(folder), show)),
)

const CODE = 'export function total(items) {\n  return items.reduce((sum, item) => sum + item.price, 0)\n}\n'
const REPEATS = [
  'token="',
  'key for ',
  'password: a.',
  '密码',
  'sk-',
  'eyJ',
  '://a:',
  'curl ',
  'login(',
  'pwd,\n',
  '\\',
]
report('Secrets: time', [
  growth('1 MB of code', maskSecrets, [CODE], MEGABYTE),
  growth(`Worst of ${REPEATS.length} repeats, 100 kB`, maskSecrets, REPEATS, 100_000),
])

const data = dataFolder('Secrets: lines of real sessions touched')
if (data !== undefined) {
  const texts = sessionTexts(path.join(data, 'sessions', 'dev.jsonl.gz'))
  report('Secrets: lines of real sessions touched', [linesTouched('Sessions', texts, show)])
}
