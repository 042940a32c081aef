// Compares our PowerShell parser with PowerShell's own on real calls, and its time with that of the bash parser.
import type { ShellLine } from '@dsh-mind/shared/events/types'
import { parseSessionLog } from '@dsh-mind/shared/logs/session-log'
import { allCommandsOf } from '@dsh-mind/shared/shell/commands'
import { parsePowerShell } from '@dsh-mind/shared/shell/powershell/parse'
import type { Place } from '@dsh-mind/shared/shell/types'
import { compareCommands, hasPwsh, parseWithPwsh } from '@dsh-mind/testkit/pwsh'
import { dataFolder, type Measure, median, report, times } from './kit/report.ts'
import { readSessions } from './sessions/score.ts'

const TITLE = 'Command lines of real sessions'
const ROUNDS = 9
const TOP: Place = { outputs: [], filters: false, detached: false, exitHidden: false, loops: false, substituted: false }

function agreement(lines: string[]): Measure {
  const name = 'Valid PowerShell lines with the same commands and literal words as `pwsh` finds'
  if (!hasPwsh) return { name, value: 'skipped: it needs `pwsh` on PATH' }
  const agreed = parseWithPwsh(lines).flatMap(({ isValid, commands }, index) => {
    const ours = parsePowerShell(lines[index] ?? '', TOP).map(({ words }) => words)
    const { missed, extra } = compareCommands(commands, ours)
    return isValid ? [missed.length + extra.length === 0] : []
  })
  return { name, value: `${agreed.filter(Boolean).length}/${agreed.length}` }
}

function microsecondsEach(shells: ShellLine[]): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now()
    // A copy, since a line is parsed only once.
    for (const shell of shells) allCommandsOf({ ...shell })
    return (1000 * (performance.now() - start)) / shells.length
  })
  return median(rounds)
}

const folder = dataFolder(TITLE)
if (folder) {
  const shells = readSessions(folder)
    .flatMap(({ log }) => parseSessionLog(Buffer.from(log.map(line => JSON.stringify(line)).join('\n'))).events)
    .flatMap(event => (event.kind === 'tool' && event.call.shell) || [])
  const { bash = [], powershell = [] } = Object.groupBy(shells, ({ dialect }) => dialect)
  const [bashTime, ownTime] = [microsecondsEach(bash), microsecondsEach(powershell)]
  report(TITLE, [
    agreement(powershell.map(({ line }) => line)),
    {
      name: 'Time for a PowerShell line, against a bash line',
      value: `${times(ownTime / bashTime)} (${ownTime.toFixed(0)} and ${bashTime.toFixed(0)} µs)`,
    },
  ])
}
