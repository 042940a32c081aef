// The `move` verb, which all three plugins have.
import fs from 'node:fs'
import { say } from '../messages/host.ts'
import { PhraseError, type Text } from '../messages/phrase.ts'
import { folderName, isForeign, spellingOnDisk } from '../project/folder-name.ts'
import { projectOf } from '../project/project.ts'
import type { Origin, Reply, Verb } from './verb.ts'

export interface ProjectMove {
  /** Each spelling under which the old path may be stored. The first is the one to show. */
  from: [string, ...string[]]
  to: string
}

/** The old path is taken as it is, since a checkout that has gone would be mistaken for a part of its parent. */
function readMove([old, next, extra]: string[], origin: Origin): ProjectMove {
  if (!old || extra) throw new PhraseError(say.moveUsage({ command: origin.command }))
  const target = next ? origin.resolve(next) : origin.folder()
  if (!fs.statSync(target, { throwIfNoEntry: false })?.isDirectory())
    throw new PhraseError(say.notFolder({ place: target }))
  const to = projectOf(target)
  const typed = isForeign(old) ? old : origin.resolve(old)
  const [first, ...rest] = [...new Set([spellingOnDisk(typed), folderName(typed), typed])].filter(name => name !== to)
  if (!first) throw new PhraseError(say.samePath({ place: to }))
  return { from: [first, ...rest], to }
}

/** `what` is the plugin's word for its data, such as "habits". */
export function moveVerb<Deps>(
  what: Text,
  move: (paths: ProjectMove, deps: Deps, origin: Origin) => Reply | Promise<Reply>,
): Verb<Deps> {
  return {
    name: 'move',
    usage: '<old path> [new path]',
    description: say.move({ what }),
    userOnly: true,
    run: ({ words }, deps, origin) => move(readMove(words, origin), deps, origin),
  }
}
