// A project is a git repository with all its worktrees, named by its main checkout, or else a session's folder.
import path from 'node:path'
import QuickLRU from 'quick-lru'
import { folderName, isForeign } from './folder-name.ts'
import { branchIn, isCheckout, linkedCheckoutsOf, mainCheckoutOf } from './git-files.ts'

/** Where dsh makes its own worktrees. The path names the project even after dsh has removed one. */
const HOST_WORKTREE = /^(.+?)[\\/]\.agents[\\/]worktrees[\\/][^\\/]+/

const known = new QuickLRU<string, { checkout: string; project: string }>({ maxSize: 500 })

function findCheckout(start: string): string {
  const hostWorktree = HOST_WORKTREE.exec(start)?.[0]
  if (isForeign(start)) return hostWorktree ?? start
  for (let current = start; ; current = path.dirname(current)) {
    if (current === hostWorktree || isCheckout(current)) return current
    if (path.dirname(current) === current) return start
  }
}

/** Today's name for a checkout, or for a project that was stored under a worktree's own path. It never climbs folders. */
export function projectOfCheckout(checkout: string): string {
  if (!isForeign(checkout) && isCheckout(checkout)) return folderName(mainCheckoutOf(checkout))
  const [whole, parent] = HOST_WORKTREE.exec(checkout) ?? []
  return parent && whole === checkout ? projectOf(parent) : folderName(checkout)
}

function locate(folder: string): { checkout: string; project: string } {
  let found = known.get(folder)
  if (!found) {
    const checkout = findCheckout(folderName(folder))
    known.set(folder, (found = { checkout, project: projectOfCheckout(checkout) }))
  }
  return found
}

export const projectOf = (folder: string = process.cwd()): string => locate(folder).project

/** The root of the worktree that a folder is in. A path is made relative to this, to be the same in every worktree. */
export const checkoutOf = (folder: string = process.cwd()): string => locate(folder).checkout

/** The project's other checkouts, which format 1 stores took for projects of their own. It reads the disk each time. */
export const worktreesOf = (project: string): string[] =>
  isForeign(project) ? [] : linkedCheckoutsOf(project).map(folderName)

/** Undefined outside a repository, and on a detached head. */
export const branchOf = (folder?: string): string | undefined => branchIn(checkoutOf(folder))
