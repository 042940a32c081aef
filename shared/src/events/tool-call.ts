// The one place that knows the host's tools by name.
import { type Fields, fields, list, string } from './fields.ts'
import { readPatch } from './patch.ts'
import type { CallInfo, FileChange, ToolKind } from './types.ts'

const TOOLS: [ToolKind, string][] = [
  ['shell', 'bash pwsh terminal_send'],
  ['read', 'read read_image'],
  ['edit', 'edit write str_replace_editor apply_patch'],
  ['search', 'grep lsp'],
  ['list', 'glob'],
  ['web-search', 'web_search'],
  ['web-fetch', 'web_fetch'],
  ['skill', 'skill'],
  ['wait', 'job_output job_list list_agents get_goal wait_agent terminal_read terminal_list'],
  ['plan', 'todo_write exit_plan_mode create_goal update_goal'],
  ['plan', 'team_task_create team_task_get team_task_list team_task_update'],
  ['ask', 'ask_user_question'],
  ['delegate', 'subagent subagent_fork send_message ralph workflow'],
  ['code', 'run_code'],
]
const KIND_OF_TOOL = new Map(TOOLS.flatMap(([kind, names]) => names.split(' ').map(name => [name, kind])))

/** Another plugin's tool waits when its name has one of these words. */
const WAIT_WORDS = new Set(['status', 'poll', 'wait', 'progress', 'sleep'])

export const readsJob = (name: string): boolean => name === 'job_output' || name === 'terminal_read'

export function kindOfCall(name: string, args: Fields = {}): ToolKind {
  if (name === 'terminal_send' && args.submit === false) return 'other'
  if (name === 'str_replace_editor' && args.command === 'view') return 'read'
  const words = name.toLowerCase().split(/[_-]/)
  return KIND_OF_TOOL.get(name) ?? (words.some(word => WAIT_WORDS.has(word)) ? 'wait' : 'other')
}

function changeOf(path: string, args: Fields): FileChange {
  const content = string(args.content ?? args.file_text)
  if (content !== undefined) return { path, after: content, whole: true }
  return { path, before: string(args.old_string ?? args.old_str), after: string(args.new_string ?? args.new_str) ?? '' }
}

/** A read from an offset with no limit ends where its numbered lines do. */
function linesOf({ offset, limit, view_range: range }: Fields, output: string): CallInfo['lines'] {
  const start = Number(offset ?? 1)
  const shown = limit === undefined && offset !== undefined ? output.slice(-600).match(/^\d{1,9}(?=:)/gm) : null
  const [first, last] = Array.isArray(range) ? range : [start, shown ? Number(shown.at(-1)) : start + Number(limit) - 1]
  return Number.isFinite(first) && Number.isFinite(last) && last >= first ? [first, last] : undefined
}

function subjectOf(kind: ToolKind, args: Fields): string | undefined {
  if (kind === 'web-search')
    return (
      list(args.queries)
        .flatMap(query => string(query) ?? [])
        .join('\n') || string(args.query)
    )
  return string(kind === 'skill' ? args.name : (args.pattern ?? args.url ?? args.job_id ?? args.sessionId))
}

const todosOf = ({ todos }: Fields): CallInfo['todos'] =>
  list(todos)
    .map(fields)
    .map(({ content, status }) => ({ text: string(content) ?? '', done: status === 'completed' }))

/** What a call does. Leave `output` out for a call that has not run yet. */
export function readCall(name: string, args: Fields, output = ''): CallInfo {
  const kind = kindOfCall(name, args)
  const call: CallInfo = { kind, subject: subjectOf(kind, args), reads: [], changes: [], removes: [] }
  if (name === 'apply_patch') return { ...call, ...readPatch(string(args.input) ?? '', output) }
  if (name === 'todo_write') return { ...call, todos: todosOf(args) }
  if (kind === 'shell') {
    if (name === 'terminal_send')
      return { ...call, shell: { dialect: 'bash', line: string(args.text) ?? '', exitHidden: true } }
    const dialect = name === 'pwsh' ? 'powershell' : 'bash'
    return { ...call, shell: { dialect, line: string(args.command) ?? '', folder: string(args.workdir) } }
  }
  const path = string(args.file_path ?? args.path)
  if (!path || kind === 'search' || kind === 'list') return call
  if (kind === 'read') return { ...call, path, reads: [path], lines: linesOf(args, output) }
  return { ...call, path, changes: kind === 'edit' ? [changeOf(path, args)] : [] }
}

/** The calls that a text typed by a person may stand for: reading it as a file, or running it in either shell. */
export const callsMeantBy = (text: string): { name: string; call: CallInfo }[] =>
  ['read', 'bash', 'pwsh'].map(name => ({ name, call: readCall(name, { file_path: text, command: text }) }))
