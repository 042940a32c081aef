import fs from 'node:fs'
import path from 'node:path'
import { parse } from 'yaml'
import { type OptionsSchema, parseOptions } from '../config/options.ts'
import { type Fields, fields, list } from '../events/fields.ts'
import { terminalLanguage } from '../host/terminal-language.ts'
import { say } from '../messages/files.ts'
import { PhraseError, phraseOf, render } from '../messages/phrase.ts'
import { dshHome } from '../storage/paths.ts'
import { readTextFile } from '../storage/read-file.ts'
import { messageOf } from '../text/errors.ts'
import { currentProfile } from './caller-folder.ts'

const PATCH_FILE = 'cordis.patch.yml'
const MAX_PATCH_BYTES = 2 ** 20

/** A `!!js` value, which only the host may run. */
class Expression {}

/** A patch, and the rows that it inserts or holds as a group, at any depth. */
function rowsIn(patches: unknown): Fields[] {
  return list(patches)
    .map(fields)
    .flatMap(row => (row.insert ? rowsIn(row.insert) : [row, ...rowsIn(row.config)]))
}

function configIn(file: string, rowId: string): Fields | undefined {
  if (!fs.existsSync(file)) return undefined
  const text = readTextFile(file, MAX_PATCH_BYTES)
  try {
    const customTags = [{ tag: 'tag:yaml.org,2002:js', resolve: () => new Expression() }]
    const row = rowsIn(parse(text, { customTags, logLevel: 'error' })).findLast(
      entry => entry.id === rowId && 'config' in entry,
    )
    return row && fields(row.config)
  } catch (error) {
    throw new PhraseError(say.inFile({ file, cause: messageOf(error).split('\n')[0] ?? '' }), { cause: error })
  }
}

/**
 * A row's options as the host would compose them: a later patch file's `config` replaces an earlier one's whole.
 * `source` says which were used, for the bin to print on stderr.
 */
export function readProfileOptions<Options>(
  rowId: string,
  schema: OptionsSchema<Options>,
): { options: Options; source: string } {
  for (const folder of [dshHome(), currentProfile()]) {
    const file = folder && path.join(folder, PATCH_FILE)
    const config = file && configIn(file, rowId)
    if (!config) continue
    const computed = Object.keys(config).find(key => config[key] instanceof Expression)
    if (computed) throw new PhraseError(say.inFile({ file, cause: say.computedOption({ key: computed }) }))
    try {
      return { options: parseOptions(schema, config), source: render(say.optionsFrom({ file }), terminalLanguage()) }
    } catch (error) {
      throw new PhraseError(say.inFile({ file, cause: phraseOf(error) }), { cause: error })
    }
  }
  return { options: parseOptions(schema), source: render(say.defaultOptions(), terminalLanguage()) }
}
