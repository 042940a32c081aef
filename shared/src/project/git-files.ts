// Reads what git keeps about a checkout. Starting git itself would cost more than a step of the agent.
import fs from 'node:fs'
import path from 'node:path'

/** '' for a file that is missing or cannot be read: the folder then counts as a plain checkout. */
function lineIn(file: string): string {
  try {
    return fs.readFileSync(file, 'utf8').trim()
  } catch {
    return ''
  }
}

export const isCheckout = (folder: string): boolean => fs.existsSync(path.join(folder, '.git'))

/** In a worktree or a submodule, `.git` is a file that names the real folder. */
function gitFolderOf(checkout: string): string {
  const [, linked = '.git'] = /^gitdir: *(.+)/.exec(lineIn(path.join(checkout, '.git'))) ?? []
  return path.resolve(checkout, linked)
}

/** The main checkout of a worktree, or the repository itself when that is bare. */
export function mainCheckoutOf(checkout: string): string {
  const gitFolder = gitFolderOf(checkout)
  const common = path.dirname(path.dirname(gitFolder))
  const isInDotGit = path.basename(common) === '.git'
  const isWorktree =
    path.basename(path.dirname(gitFolder)) === 'worktrees' &&
    (isInDotGit || fs.existsSync(path.join(gitFolder, 'commondir')))
  if (!isWorktree) return checkout
  if (isInDotGit) return path.dirname(common)
  // A submodule's repository names its checkout.
  const [, named] = /^\s*worktree = (.+)/m.exec(lineIn(path.join(common, 'config'))) ?? []
  if (named) return path.resolve(common, named)
  return gitFolderOf(path.dirname(common)) === common ? path.dirname(common) : common
}

/** Those that git still lists, deleted ones included until they are pruned. */
export function linkedCheckoutsOf(main: string): string[] {
  const list = path.join(isCheckout(main) ? gitFolderOf(main) : main, 'worktrees')
  return fs.globSync('*/gitdir', { cwd: list }).map(entry => {
    const file = path.join(list, entry)
    return path.dirname(path.resolve(path.dirname(file), lineIn(file)))
  })
}

/** A repository with reftables keeps `.invalid` in this file. */
export const branchIn = (checkout: string): string | undefined =>
  /^ref: refs\/heads\/(?!\.invalid$)(.+)/.exec(lineIn(path.join(gitFolderOf(checkout), 'HEAD')))?.[1]
