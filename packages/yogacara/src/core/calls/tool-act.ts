import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { type Change, editOf } from './edits.ts'
import { callMark, isBlank, resultMark } from './fingerprints.ts'
import type { ActMemory } from './memory.ts'
import { describeFailure, hostOutcome } from './outcome.ts'
import { quotable } from './quoting.ts'
import { checksShownBy } from './shown-checks.ts'
import { pathArgument, situationOfCall, textArgument } from './situation.ts'
import type { Act, ActKind } from './types.ts'
import { readVerdict } from './verdict.ts'

type Arguments = ToolEvent['args']

const TOOLS: [ActKind, string][] = [
  ['read', 'read read_image skill web_fetch'],
  ['search', 'grep glob web_search'],
  ['edit', 'edit write str_replace_editor'],
  ['wait', 'job_output job_list list_agents get_goal'],
  ['plan', 'todo_write exit_plan_mode create_goal update_goal'],
  ['ask', 'ask_user_question'],
  ['delegate', 'subagent subagent_fork send_message ralph workflow'],
]
const KIND_OF_TOOL = new Map(TOOLS.flatMap(([kind, names]) => names.split(' ').map(name => [name, kind])))

const NOTHING_FOUND = /^No (?:matches|files|results)\b/
const POLLS = /(?:^|[_-])(?:status|poll|wait|progress|sleep)(?:[_-]|$)/i

function kindOf({ name, args }: ToolEvent): ActKind {
  if (name === 'str_replace_editor' && args.command === 'view') return 'read'
  return KIND_OF_TOOL.get(name) ?? (POLLS.test(name) ? 'wait' : 'other')
}

function changeOf(args: Arguments): Change {
  const content = args.content ?? args.file_text
  if (typeof content === 'string') return { after: content, whole: true }
  const before = args.old_string ?? args.old_str
  const after = textArgument(args.new_string ?? args.new_str)
  return typeof before === 'string' ? { before, after } : { after }
}

/** A read from an offset with no limit ends where its numbered lines do. */
function linesOf({ offset, limit, view_range: range }: Arguments, output: string): Act['lines'] {
  const start = Number(offset ?? 1)
  const shown = limit === undefined && offset !== undefined ? output.slice(-600).match(/^\d{1,9}(?=:)/gm) : null
  const [first, last] = Array.isArray(range) ? range : [start, shown ? Number(shown.at(-1)) : start + Number(limit) - 1]
  return Number.isFinite(first) && Number.isFinite(last) && last >= first ? [first, last] : undefined
}

/** Reads a call to any tool but the shell. */
export function readToolAct(memory: ActMemory, event: ToolEvent): Act {
  const { name, args, output } = event
  const kind = kindOf(event)
  const situation = situationOfCall(name, args, memory.cwd)
  const path = kind === 'read' || kind === 'edit' ? pathArgument(args) : ''
  const pattern = textArgument(args.pattern)
  const act: Act = {
    kind,
    outcome: hostOutcome(event) ?? 'ok',
    situation,
    label: pattern ? quotable(`${name} ${pattern}`, 70) : situation.replace(':', ' '),
    edits: [],
    reads: [],
    marks: { call: callMark(name, args), result: resultMark(output) },
  }
  if (act.outcome !== 'ok') describeFailure(act, readVerdict(output))
  else if (kind === 'search' && (isBlank(output) || NOTHING_FOUND.test(output))) act.outcome = 'empty'
  else if (path && kind === 'edit') act.edits = [editOf(memory, path, changeOf(args))]
  else if (path) {
    act.reads = [situation.slice(name.length + 1)]
    act.lines = linesOf(args, output)
  }
  if (kind === 'other' && act.outcome === 'ok' && !/fail/i.test(output.slice(-800)))
    act.checks = checksShownBy(name, output)
  if (name === 'glob') act.lists = true
  return act
}
