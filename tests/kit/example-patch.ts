import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { REPO_ROOT } from '@dsh-mind/testkit/world'

const text = fs.readFileSync(path.join(REPO_ROOT, 'cordis.patch.example.yml'), 'utf8')

/** The example's two forms, each made ready as its comments tell a user to. */
export const EXAMPLE = {
  overrides: text,
  inserts: text
    .slice(text.indexOf('# - insert:'))
    .replace(/^# /gm, '')
    .replaceAll('file:///path/to/dsh-mind', pathToFileURL(REPO_ROOT).href),
}
