import fs from 'node:fs'
import path from 'node:path'
import { joined, PhraseError } from '@dsh-mind/shared/messages/phrase'
import type { Log } from '@dsh-mind/shared/host/log'
import { createJsonStore, type JsonStore } from '@dsh-mind/shared/storage/json-store'
import { expandHome, storagePath } from '@dsh-mind/shared/storage/paths'
import { reopenGate, skippedGate } from '../core/gates.ts'
import { byId, isWaiting, MAX_HABITS, shortId } from '../core/habits.ts'
import type { State } from '../core/types.ts'
import { readLegacy } from './legacy.ts'
import { FORMAT_VERSION, stateSchema } from './schema.ts'
import { doing, fault } from '../messages/faults.ts'

export interface HabitStore extends JsonStore<State> {
  file: string
  read(this: void): State
}

function importLegacy(store: JsonStore<State>, file: string, log: Log): void {
  const { habits, skipped } = readLegacy(file, Date.now())
  if (habits.length > MAX_HABITS)
    throw new PhraseError(fault.inFile({ file, cause: fault.overLimit({ n: MAX_HABITS }) }))
  const imported = store.update(state => {
    if (state.legacyImported) return false
    state.legacyImported = true
    for (const habit of habits) if (!byId(state, habit.id)) state.habits.push(habit)
    return true
  })
  if (!imported) return
  const waiting = habits.filter(isWaiting).length
  log.info(
    `imported ${habits.length} habit${habits.length === 1 ? '' : 's'} from ${file}; ${waiting} of them wait for you in /habit`,
  )
  if (skipped.length > 0)
    log.notice('legacy', fault.inFile({ file, cause: fault.skipped({ records: joined(skipped, 'list') }) }))
}

function reopenSkippedGates(store: HabitStore, viaMemory: boolean, log: Log): void {
  const ids = store.update(state =>
    state.habits.filter(skippedGate).map(habit => {
      reopenGate(habit, { state, viaMemory, at: Date.now(), route: 'file' })
      return shortId(habit.id)
    }),
  )
  if (ids.length > 0) log.warn(`${store.file} was edited by hand, so these wait at a gate again: ${ids.join(' ')}`)
}

/** The store, with the public plugin's habits taken in and hand edits sent back to their gate. It opens on first use. */
export function openStore(storageRoot: string | undefined, viaMemory: boolean, log: Log): HabitStore {
  const root = storageRoot ? expandHome(storageRoot) : storagePath('habit')
  const file = path.join(root, 'store.json')
  const legacyFile = path.join(root, 'habit.json')
  const json = createJsonStore({
    file,
    version: FORMAT_VERSION,
    schema: stateSchema,
    empty: () => stateSchema.parse({ habits: [] }),
  })
  let checked: State | undefined

  /** The file or the disk works again, so its next fault is news. */
  function resolveFaults(): void {
    for (const { key } of log.notices()) if (key.includes(file)) log.resolve(key)
  }

  function read(): State {
    const state = json.read()
    if (state === checked) return state
    resolveFaults()
    if (!checked && !state.legacyImported && fs.existsSync(legacyFile)) {
      log.guard(doing.importing(), () => importLegacy(json, legacyFile, log))
    }
    if (state.habits.some(skippedGate)) {
      log.guard(doing.saving(), () => reopenSkippedGates({ ...json, file }, viaMemory, log))
    }
    return (checked = json.read())
  }

  function update<Result>(change: (state: State) => Result): Result {
    read()
    const result = json.update(change)
    resolveFaults()
    return result
  }

  return { ...json, file, read, update }
}
