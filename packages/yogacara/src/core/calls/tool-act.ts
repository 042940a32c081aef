// The act of a call to any tool but a shell.
import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { editOf } from './edits.ts'
import { callPrint, isBlank, resultPrint } from './fingerprints.ts'
import type { ActMemory } from './memory.ts'
import { describeFailure, hostOutcome } from './outcome.ts'
import { tidyPath } from './paths.ts'
import { scopeOfChecks } from './scope.ts'
import { situationOfCall } from './situation.ts'
import type { Act, ActDetail } from './types.ts'
import { readVerdict } from './verdict.ts'

function detailOf({ call: { kind, lines }, output, isError }: ToolEvent): ActDetail & Pick<Act, 'execution'> {
  switch (kind) {
    case 'read':
    case 'skill':
    case 'web-fetch':
      return { kind: 'read', lines }
    case 'search':
    case 'list':
    case 'web-search':
      return { kind: 'search', lists: kind === 'list' }
    case 'wait':
      return { kind, runsFirst: false }
    case 'edit':
    case 'plan':
    case 'ask':
    case 'delegate':
      return { kind }
    default:
      // Another plugin's tool may run the tests.
      if (isError || !readVerdict(output.slice(-800)).showsTestsPassed) return { kind: 'other' }
      return { kind: 'other', execution: { scope: scopeOfChecks(['test']), result: 'passed', scripts: [] } }
  }
}

export function readToolAct(memory: ActMemory, event: ToolEvent): Act {
  const { name, args, call, output } = event
  const detail = detailOf(event)
  const situation = situationOfCall(name, call, memory)
  const label =
    detail.kind === 'search' && call.subject ? excerpt(`${name} ${call.subject}`, 70) : situation.replace(':', ' ')
  const failure = hostOutcome(event)
  const { error, fault } = failure
    ? describeFailure(failure, situation, readVerdict(output), detail.kind === 'edit')
    : {}
  const isEmpty = detail.kind === 'search' && (isBlank(output) || /^No (?:matches|files|results)\b/.test(output))
  const done = failure ? { reads: [], changes: [], removes: [] } : call
  return {
    ...detail,
    outcome: failure ?? (isEmpty ? 'empty' : 'ok'),
    situation,
    label,
    error,
    fingerprints: { call: callPrint(name, args), result: resultPrint(output), fault },
    reads: done.reads.map(path => tidyPath(path, memory)),
    edits: done.changes.map(change => editOf(memory, change)),
    removes: done.removes.map(path => tidyPath(path, memory)),
  }
}
