// Names the agent that wrote a log, so that it is refused instead of read as an empty session.
import { type Fields, fields } from '../events/fields.ts'

const AGENTS: [string, (row: Fields) => boolean][] = [
  [
    'Claude Code',
    row =>
      'parentUuid' in row || 'leafUuid' in row || /^(?:file-history-snapshot|queue-operation)$/.test(String(row.type)),
  ],
  [
    'Codex',
    row => /^(?:session_meta|response_item|event_msg|turn_context)$/.test(String(row.type)) || 'record_type' in row,
  ],
  // Its header has the type `session` too.
  [
    'pi/OpenClaw',
    row =>
      ('parentId' in row || row.type === 'session') && 'timestamp' in row && !('data' in row || 'createdAt' in row),
  ],
  ['Copilot CLI', row => row.type === 'session.start'],
  ['Gemini CLI', row => 'projectHash' in row],
  ['OpenCode', row => 'projectID' in fields(row.info)],
]

export const otherAgentOf = (rows: Fields[]): string | undefined => AGENTS.find(([, wrote]) => rows.some(wrote))?.[0]
