// Finds the dsh that this repository installs.
import fs from 'node:fs'
import path from 'node:path'
import { REPO_ROOT } from './plugins.ts'

export const DSH_MANIFEST = fs.realpathSync(path.join(REPO_ROOT, 'node_modules/@deepseek-ai/dsh/package.json'))

export const DSH_BIN = path.join(path.dirname(DSH_MANIFEST), 'lib/bin.js')

/** dsh runs whichever `pnpm` is on the PATH. */
export const PATH_WITH_TOOLS = [path.join(REPO_ROOT, 'node_modules/.bin'), process.env.PATH].join(path.delimiter)
