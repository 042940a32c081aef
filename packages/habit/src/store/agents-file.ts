import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import path from 'node:path'
import { PhraseError, phraseOf } from '@dsh-mind/shared/messages/phrase'
import { writeAtomically } from '@dsh-mind/shared/storage/atomic-write'
import { explainFault } from '@dsh-mind/shared/storage/faults'
import { readBoundedFile } from '@dsh-mind/shared/storage/read-file'
import QuickLRU from 'quick-lru'
import { blockLines, withBlock } from '../core/agents-block.ts'
import { fault } from '../messages/faults.ts'

/** dsh ignores a larger file. */
const MAX_FILE_BYTES = 2 ** 20
/** dsh cuts all instruction files to 64 KiB together, so the block of a file near that size may not arrive. */
export const MAX_TRUSTED_BYTES = 48 * 1024

export const agentsFile = (checkout: string): string => path.join(checkout, 'AGENTS.md')

function readText(file: string): string {
  const bytes = readBoundedFile(file, MAX_FILE_BYTES)
  if (!isUtf8(bytes) || bytes.includes(0)) throw new PhraseError(fault.inFile({ file, cause: fault.notUtf8() }))
  // Unlike a TextDecoder, this keeps a BOM.
  return bytes.toString('utf8')
}

export interface Exported {
  /** Changes when the file does. */
  stamp: string
  lines: ReadonlySet<string>
  /** Whether dsh can be relied on to show the block to the model. */
  isLoaded: boolean
}

const NOTHING: Exported = { stamp: '', lines: new Set(), isLoaded: false }

/** Gives the rules in a checkout's block, for one `stat`. The file decides, so a switched branch loses no habit. */
export function createExportReader(earlier: () => string[]): (checkout: string) => Exported {
  const cache = new QuickLRU<string, Exported>({ maxSize: 200 })
  return checkout => {
    const file = agentsFile(checkout)
    let stamp = ''
    try {
      const stats = fs.statSync(file, { throwIfNoEntry: false })
      if (!stats) return NOTHING
      stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`
      const known = cache.get(file)
      if (known?.stamp === stamp) return known
      cache.set(file, {
        stamp,
        lines: new Set(blockLines(readText(file), earlier())),
        isLoaded: stats.size <= MAX_TRUSTED_BYTES,
      })
    } catch {
      // With no readable block every habit is injected, which is the safe side; `export` names the cause.
      cache.set(file, { ...NOTHING, stamp })
    }
    return cache.get(file) ?? NOTHING
  }
}

/** Writes the block, and says whether the file changed. */
export function writeBlock(checkout: string, ruleLines: string[], earlier: string[] = []): boolean {
  const file = agentsFile(checkout)
  const stats = fs.statSync(file, { throwIfNoEntry: false })
  const before = stats ? readText(file) : ''
  let after: string
  try {
    after = withBlock(before, ruleLines, earlier)
  } catch (error) {
    throw new PhraseError(fault.inFile({ file, cause: phraseOf(error) }), { cause: error })
  }
  if (after === before) return false
  try {
    if (stats) fs.accessSync(file, fs.constants.W_OK)
    // A rename would cut a hard link, and replace a symbolic link whose target is not there yet.
    if (stats ? stats.nlink > 1 : fs.lstatSync(file, { throwIfNoEntry: false }))
      fs.writeFileSync(file, after, { flush: true })
    else writeAtomically(file, after, stats ? stats.mode & 0o777 : 0o644)
  } catch (error) {
    throw explainFault(file, error)
  }
  return true
}
