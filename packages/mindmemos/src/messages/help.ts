// What each verb and flag is for.
import { definePhrases } from '@dsh-mind/shared/messages/phrase'

export const help = definePhrases({
  command: ['Show, search and steer long-term memory', '查看、搜索和管理长期记忆'],
  status: [
    'show the backend, the queue, the last error and the latest recall',
    '显示后端、队列、最近的错误和最近一次回忆',
  ],
  search: ['search memory, and show the ids of the hits', '搜索记忆，并显示命中项的 id'],
  topK: ['how many hits at most (default: the topK option)', '最多显示几条（默认是 topK 选项）'],
  remember: ['store a note as your own words', '把一条笔记作为你自己的话保存'],
  list: ['list what was said, the latest first', '列出说过的话，最新的在前'],
  limit: ['how many messages (default: {n})', '显示几条消息（默认 {n}）'],
  page: ['which page of that many', '显示第几页'],
  project: ['only this project; `.` is the current one', '只限这个项目；`.` 表示当前项目'],
  session: ['only this session; `this` is the current one', '只限这个会话；`this` 表示当前会话'],
  date: [
    'only this day or month: 2026-08-01, 2026-08, today or yesterday',
    '只限这一天或这个月：2026-08-01、2026-08、today 或 yesterday',
  ],
  edit: ['replace a memory with your own words', '用你自己的话替换一条记忆'],
  forget: [
    'erase memories or parked turns by id, or all of a text, a session or a project',
    '按 id 清除记忆或已搁置的对话，或清除某段文字、某个会话、某个项目的全部内容',
  ],
  matching: ['every message that holds this text, tool output included', '含有这段文字的所有消息，包括工具输出'],
  yes: [
    'erase what --matching, --session or --project would only list',
    '清除 --matching、--session 或 --project 列出的内容',
  ],
  export: [
    'write the local memory as Markdown, or as JSON Lines for import',
    '把本地记忆导出为 Markdown，或可供导入的 JSON Lines',
  ],
  format: ["markdown or jsonl (default: by the file's name)", 'markdown 或 jsonl（默认按文件名判断）'],
  import: [
    'read past session logs (default: all in this dsh home) or an exported .jsonl',
    '读取过去的会话日志（默认是本 dsh 主目录中的全部）或导出的 .jsonl',
  ],
  memories: ['memories', '记忆'],
  model: [
    'download the model for search by meaning and turn it on, or turn it off',
    '下载并开启语义搜索的模型，或关闭它',
  ],
  pause: ['stop storing and searching for a session', '停止保存和搜索某个会话'],
  resume: ['go back to storing and searching for a session', '恢复保存和搜索某个会话'],
  retry: ['send the queue now, parked turns included', '立即发送队列，包括已搁置的对话'],
  push: [
    'upload the turns kept under `backend: local`, and those over a week old',
    '上传在 `backend: local` 下保存的对话，以及积压超过一周的对话',
  ],
  all: ['also the turns that wait for another `cli`', '也包括属于另一个 `cli` 的对话'],
  doctor: ['run a real search, and name the cause and the fix of a fault', '实际搜索一次，并给出故障的原因和解决办法'],
})
