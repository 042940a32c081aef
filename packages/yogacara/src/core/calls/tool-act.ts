// The act of a call to any tool but a shell.
import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { editOf } from './edits.ts'
import { callPrint, isBlank, resultPrint } from './fingerprints.ts'
import { hostOf } from './goals.ts'
import { checksRevealed } from './known-checks.ts'
import type { ActMemory } from './memory.ts'
import { describeFailure, hostOutcome, refusalOf } from './outcome.ts'
import { tidyPath } from './paths.ts'
import { reported } from './reported-checks.ts'
import { searchDetail } from './searches.ts'
import { situationOfCall } from './situation.ts'
import { type Act, type ActDetail, isFailure } from './types.ts'
import { readVerdict } from './verdict.ts'

const MAX_FILES = 24

function detailOf({
  call: { kind, lines, subject = '' },
  name,
  output,
  isError,
}: ToolEvent): ActDetail & Pick<Act, 'execution'> {
  switch (kind) {
    case 'read':
    case 'skill':
    case 'web-fetch':
      return { kind: 'read', lines }
    case 'search':
    case 'list':
    case 'web-search':
      return searchDetail(subject, output, kind === 'list', kind === 'web-search')
    case 'wait':
      return { kind, runsFirst: false, target: excerpt(subject || name, 70), isSilent: isBlank(output) }
    case 'edit':
    case 'plan':
    case 'ask':
    case 'delegate':
      return { kind }
    default: {
      // Another plugin's tool may run the tests.
      const { says, showsTests } = readVerdict(isError ? '' : output.slice(-800))
      return { kind: 'other', execution: reported(says === 'passed' && showsTests ? ['test'] : []) }
    }
  }
}

export function readToolAct(memory: ActMemory, event: ToolEvent): Act {
  const { name, args, call, output } = event
  const detail = detailOf(event)
  const situation = situationOfCall(name, call, memory)
  const label =
    detail.kind === 'search' && call.subject ? excerpt(`${name} ${call.subject}`, 70) : situation.replace(':', ' ')
  const isEmpty = detail.kind === 'search' && (isBlank(output) || /^No (?:matches|files|results)\b/.test(output))
  const outcome = hostOutcome(event) ?? (event.partial ? 'failed' : isEmpty ? 'empty' : 'ok')
  const isEdit = detail.kind === 'edit'
  const failure = isFailure(outcome) ? describeFailure(outcome, situation, readVerdict(output), isEdit) : {}
  const reads = call.reads.map(path => tidyPath(path, memory))
  const target = call.kind === 'web-fetch' ? hostOf(call.subject ?? '') : call.path && tidyPath(call.path, memory)
  const targets = target ? [target] : []
  return {
    ...detail,
    outcome,
    situation,
    label,
    error: failure.error,
    goal: target && (isEdit ? `editing ${target}` : call.kind === 'web-fetch' ? `reaching ${target}` : undefined),
    targets,
    refusal: refusalOf(failure, targets, situation),
    reveals: checksRevealed(reads, output, outcome === 'ok' && (call.kind === 'search' || call.kind === 'list')),
    fingerprints: { call: callPrint(name, args), result: resultPrint(output), fault: failure.fault },
    reads,
    edits: (event.isError ? [] : call.changes).slice(0, MAX_FILES).map(change => editOf(memory, change)),
    removes: call.removes.slice(0, MAX_FILES).map(path => tidyPath(path, memory)),
  }
}
