// The text of the slash command and the bin. Each starts with its summary, since the web app folds the rest away.
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { explain } from './advice.ts'
import type { Checkup, Hit, QueueCounts, SearchResult, Status } from './types.ts'

const MAX_HIT_CHARS = 400

const formatTime = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`
const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(1))} MB`
const lines = (all: (string | false | undefined)[]): string => all.filter(Boolean).join('\n')

const hitLine = ({ id, date = 'undated', memory }: Hit): string =>
  `  ${clip(oneLine(id), 80)}  ${date}  ${clip(oneLine(memory), MAX_HIT_CHARS) || '(its text is on the server)'}`

export function queueText({ waiting, parked, overdue, kept }: QueueCounts): string {
  const held = [overdue > 0 && `${overdue} over a week old`, kept > 0 && `${kept} kept locally`].filter(Boolean)
  return `${waiting} waiting, ${parked} parked${held.length > 0 ? `; ${held.join(' and ')}, sent only by push` : ''}`
}

function summary({ backend, paused, store, fault }: Status): string {
  const state = !store
    ? 'local file unavailable'
    : backend === 'local'
      ? `${store.messages} message(s)`
      : `${store.queue.waiting} turn(s) waiting`
  return [`Backend ${backend}`, state, fault && 'server failing', paused && 'paused in this session']
    .filter(Boolean)
    .join(', ')
}

export function statusText(status: Status): string {
  const { store, recall } = status
  const fault = status.fault ?? status.lastFault
  return lines([
    summary(status),
    `Scope: ${status.scope}; user: ${oneLine(status.userId ?? 'not set')}`,
    `File: ${oneLine(status.file)}${store ? ` (${megabytes(store.bytes)} of ${megabytes(status.limitBytes)})` : ''}`,
    store && `Queue: ${queueText(store.queue)}`,
    ...(store?.parked ?? []).map(({ id, preview, error }) => `  ${id} parked: "${preview}" (${error})`),
    `Last error: ${fault ? `${formatTime(fault.at)}, memory ${fault.operation} failed: ${explain(fault)}` : 'none'}`,
    recall
      ? `Recalled in turn ${recall.turn} (${formatTime(recall.at)}): ${recall.hits.length || 'nothing'}`
      : 'Recalled: no turn yet',
    ...(recall?.hits ?? []).map(hitLine),
    ...status.notices.filter(({ key }) => key !== 'server').map(({ text }) => `Notice: ${text}`),
  ])
}

export function searchText({ hits, fault }: SearchResult): string {
  return lines([
    `${hits.length > 0 ? `${hits.length} found` : 'Nothing found'}${fault ? ' in the local file; the server could not be searched' : ''}`,
    ...hits.map(hitLine),
    fault && explain(fault),
  ])
}

export const isHealthy = ({ storeError, fault }: Checkup): boolean => !storeError && !fault

export function checkupText(checkup: Checkup): string {
  const { storeError, fault, searchMs } = checkup
  const server = searchMs === undefined ? 'not used (backend: local)' : `a real search took ${searchMs} ms`
  return lines([
    isHealthy(checkup) ? 'Memory works' : 'Memory has a fault',
    `Server: ${fault ? explain(fault) : server}`,
    `Local file: ${storeError ? oneLine(storeError) : 'can be read and written'}`,
  ])
}
