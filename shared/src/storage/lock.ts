// The usual lock libraries wait out a dead holder's lock on a timer, and hook the host's signals. This one does neither.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { codeOf } from '../text/errors.ts'
import { StoreError } from './faults.ts'

const WAIT_LIMIT_MS = 2000
/** No holder needs this long, so an older lock's process id has been reused. */
const STALE_MS = 60_000

export function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

export function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)
}

/** Removing the holder's own file, then the folder only if empty, cannot take a lock that has since changed hands. */
function release(lock: string, holder?: string): void {
  if (holder) fs.rmSync(path.join(lock, holder), { force: true })
  try {
    fs.rmdirSync(lock)
  } catch {
    // Another process has it already.
  }
}

function releaseIfAbandoned(lock: string): void {
  try {
    const [holder] = fs.readdirSync(lock)
    const age = holder ? Math.abs(Date.now() - fs.statSync(path.join(lock, holder)).mtimeMs) : Infinity
    if (age > STALE_MS || !isAlive(Number.parseInt(holder ?? '', 10))) release(lock, holder)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
  }
}

function acquire(claim: string, lock: string): void {
  const deadline = performance.now() + WAIT_LIMIT_MS
  for (;;) {
    try {
      return fs.renameSync(claim, lock)
    } catch (error) {
      if (!['ENOTEMPTY', 'EEXIST', 'EPERM'].includes(codeOf(error))) throw error
    }
    if (performance.now() > deadline) throw new StoreError(`another process keeps ${lock} locked`)
    releaseIfAbandoned(lock)
    sleepSync(2)
  }
}

/** Runs `work` while no other process does so for `file`. The lock is a folder that holds one file, named for its holder. */
export function withLock<T>(file: string, work: () => T): T {
  const lock = `${file}.lock`
  const holder = `${process.pid}-${randomUUID()}`
  const claim = `${lock}.${holder}`
  try {
    fs.mkdirSync(claim, { mode: 0o700 })
    fs.writeFileSync(path.join(claim, holder), '')
    acquire(claim, lock)
  } catch (error) {
    fs.rmSync(claim, { recursive: true, force: true })
    throw error
  }
  try {
    return work()
  } finally {
    release(lock, holder)
  }
}
