import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type Document, isMap, isSeq, parseDocument, type YAMLMap } from 'yaml'

const LOCAL_ROW = { id: 'mindmemos-memory', config: { backend: 'local' } }
const MARK = ' Added by npm start while there is no mindmemos CLI. Change or remove this comment to keep the row.'

function isOnPath(name: string, searchPath = ''): boolean {
  const names = process.platform === 'win32' ? [`${name}.exe`, `${name}.cmd`] : [name]
  return searchPath.split(path.delimiter).some(folder => names.some(file => fs.existsSync(path.join(folder, file))))
}

/**
 * Switches the profile to the local backend while there is no `mindmemos` CLI, and back once there is.
 * The row goes in the profile's patch file, where `dsh-mindmemos` reads it too. A row of the user's own is left alone.
 */
export function chooseBackend(home: string, profile: string, env: Record<string, string | undefined>): void {
  const file = path.join(home, 'profiles', profile, 'cordis.patch.yml')
  const document: Document = parseDocument(fs.readFileSync(file, 'utf8'), { logLevel: 'silent' })
  const rows = document.contents
  // dsh itself reports a broken patch file.
  if (document.errors.length > 0 || !isSeq(rows)) return

  const row = rows.items.find(item => isMap(item) && item.get('id') === LOCAL_ROW.id) as YAMLMap | undefined
  const isOurs = isDeepStrictEqual(row?.toJSON(), LOCAL_ROW) && document.toString().includes(MARK)
  if (row && !isOurs) return

  if (isOnPath('mindmemos', env.PATH)) {
    if (!row) return
    rows.delete(rows.items.indexOf(row))
    console.error('Found the mindmemos CLI, so new turns go to your server. `/mindmemos push` uploads the local ones.')
  } else {
    console.error('No mindmemos CLI on the PATH, so memory stays on this machine (backend: local).')
    if (row) return
    const added = document.createNode(LOCAL_ROW)
    ;(added.get('id', true) as { comment?: string }).comment = MARK
    rows.flow = false
    rows.add(added)
  }
  fs.writeFileSync(file, document.toString())
}
