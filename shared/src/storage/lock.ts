// The usual lock libraries wait out a dead holder's lock on a timer, and hook the host's signals. This one does neither.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { say } from '../messages/files.ts'
import { codeOf } from '../text/errors.ts'
import { StoreError } from './faults.ts'

const WAIT_LIMIT_MS = 2000
/** No holder needs this long, so an older lock's process id has been reused. */
const STALE_MS = 60_000
const WATCH_MS = 1000
const LEFTOVER = /^(?:lock\.)?(\d+)-[\da-f-]{36}(?:\.tmp)?$/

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

/** The lock's holder, if any, and whether it is older than any real holder's. */
function inspect(lock: string): { holder?: string; isOld: boolean } {
  try {
    const [holder] = fs.readdirSync(lock)
    return { holder, isOld: Math.abs(Date.now() - fs.statSync(path.join(lock, holder ?? '')).mtimeMs) > STALE_MS }
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
    return { isOld: false }
  }
}

const pidOf = (holder = ''): number => Number.parseInt(holder, 10)

class LockTaken extends StoreError {}

function acquire(claim: string, lock: string, waits: boolean): void {
  const start = performance.now()
  let watched: { holder?: string; since: number } = { since: start }
  for (;;) {
    try {
      return fs.renameSync(claim, lock)
    } catch (error) {
      if (!['ENOTEMPTY', 'EEXIST', 'EPERM'].includes(codeOf(error))) throw error
    }
    const now = performance.now()
    const { holder, isOld } = inspect(lock)
    const isHeld = isAlive(pidOf(holder)) && !isOld
    if (now - start > WAIT_LIMIT_MS || (isHeld && !waits)) throw new LockTaken(say.locked({ file: lock }))
    if (holder !== watched.holder) watched = { holder, since: now }
    // Age alone may be a jump of the clock, so a live holder is watched for a while too.
    if (!isAlive(pidOf(holder)) || (isOld && now - watched.since > WATCH_MS)) release(lock, holder)
    sleepSync(2)
  }
}

/** Removes the drafts and lock claims that killed processes left beside `file`. */
export function sweepLeftovers(file: string): void {
  const prefix = `${path.basename(file)}.`
  for (const name of fs.readdirSync(path.dirname(file))) {
    const owner = name.startsWith(prefix) ? LEFTOVER.exec(name.slice(prefix.length))?.[1] : undefined
    if (owner && !isAlive(pidOf(owner)))
      fs.rmSync(path.join(path.dirname(file), name), { recursive: true, force: true })
  }
}

/** Runs `work` while no other process does so for `file`. The lock is a folder that holds one file, named for its holder. */
export function withLock<T>(file: string, work: () => T, waits = true): T {
  const lock = `${file}.lock`
  const holder = `${process.pid}-${randomUUID()}`
  const claim = `${lock}.${holder}`
  try {
    fs.mkdirSync(claim, { mode: 0o700 })
    fs.writeFileSync(path.join(claim, holder), '')
    acquire(claim, lock, waits)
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

/** Like `withLock`, but returns undefined at once when the lock is taken. */
export function tryWithLock<T>(file: string, work: () => T): T | undefined {
  try {
    return withLock(file, work, false)
  } catch (error) {
    if (error instanceof LockTaken) return undefined
    throw error
  }
}
