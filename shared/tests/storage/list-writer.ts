// A process that appends to a list store, and prints each item once it is saved.
import fs from 'node:fs'
import { openList } from './list-store.ts'

const [file, name, count] = process.argv.slice(2)
const store = openList(file)
for (let n = 0; n < Number(count); n++) {
  store.update(data => data.items.push(`${name}${n}`))
  fs.writeSync(1, `${name}${n}\n`)
}
