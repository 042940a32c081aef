import { joined, type Phrase } from '@dsh-mind/shared/messages/phrase'
import { advice } from '../messages/advice.ts'
import { say } from '../messages/replies.ts'
import type { Fault, FaultKind, SettingFiles } from './types.ts'

const CLI_LINE = 'cli: /full/path/to/mindmemos'

/** For the faults that an option can mend. */
const OPTION_LINES: Partial<Record<FaultKind, string>> = {
  'no-cli': CLI_LINE,
  wrapper: CLI_LINE,
  'not-executable': CLI_LINE,
  'wrong-cli': CLI_LINE,
  'no-user': 'userId: your-name',
  timeout: 'recallTimeoutMs: 10000',
  unknown: 'addMode: sync',
}

export const adviceOnCli = ({ options: file }: SettingFiles): Phrase => advice.whereToSet({ file, line: CLI_LINE })

export function adviceOn(kind: FaultKind, files: SettingFiles): Phrase {
  const line = OPTION_LINES[kind]
  return joined(
    [advice[kind]({ settings: files.cli }), line && advice.whereToSet({ file: files.options, line })],
    'sentences',
  )
}

export const explain = ({ kind, detail }: Fault, files: SettingFiles): Phrase =>
  say.andThen({ first: detail.replace(/\.$/, ''), second: adviceOn(kind, files) })

/** For a delete or an update, where the server's own words say it best, such as "memory not found". */
export const explainChange = (fault: Fault, files: SettingFiles): Phrase | string =>
  fault.kind === 'unknown' ? fault.detail : explain(fault, files)
