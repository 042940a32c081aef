// Refusals, notices, and the names of background jobs.
import { definePhrases } from '@dsh-mind/shared/messages/phrase'

export const faults = definePhrases({
  needsWords: ['search needs the words to look for', 'search 需要给出要查找的词'],
  needsText: ['{verb} needs the text to keep', '{verb} 需要给出要保存的文字'],
  needsSession: ['{verb} needs the id of a session', '{verb} 需要给出会话的 id'],
  notSessionId: [
    '{typed} is not the id of a session; for this one, type `/mindmemos {verb}` alone',
    '{typed} 不是会话的 id；若要针对本会话，请只输入 `/mindmemos {verb}`',
  ],
  needsId: [
    'forget needs the id of a memory; `{command} search TEXT` shows ids',
    'forget 需要给出记忆的 id；`{command} search 文本` 会显示 id',
  ],
  needsIdAndText: ['edit needs the id of a memory, and its new text', 'edit 需要给出记忆的 id 和新的文字'],
  needsServer: [
    '{verb} needs the server, and `backend: local` sends nothing anywhere; set `backend: cli` first',
    '{verb} 需要服务器，而 `backend: local` 不发送任何内容；请先设置 `backend: cli`',
  ],
  needsFile: [
    'export needs a file, such as memory.md or memory.jsonl',
    'export 需要给出文件名，如 memory.md 或 memory.jsonl',
  ],
  oneFile: ['export takes one file; quote a path with spaces', 'export 只接受一个文件；含空格的路径请加引号'],
  badFormat: [
    '--format {typed} is unknown; write markdown or jsonl',
    '不认识 --format {typed}；请写 markdown 或 jsonl',
  ],
  badCount: ['--{flag} must be a whole number from 1 to {most}', '--{flag} 必须是 1 到 {most} 的整数'],
  badDate: [
    '--date {typed} is no date; write 2026-08-01, 2026-08, today or yesterday',
    '--date {typed} 不是日期；请写 2026-08-01、2026-08、today 或 yesterday',
  ],
  noSuchProject: [
    '{folder} is no folder, and no memories are from there; give the path of a project',
    '{folder} 不是文件夹，也没有来自那里的记忆；请给出项目的路径',
  ],
  noSessionHere: ['--session needs an id here; `list` shows ids', '这里的 --session 需要 id；`list` 会显示 id'],
  badModelAction: [
    'model has no {typed}; write install, remove or status',
    'model 没有 {typed}；请写 install、remove 或 status',
  ],
  noteTooLong: ['a note can have {most} characters at most, not {n}', '笔记最多 {most} 个字符，现有 {n} 个'],
  matchLength: ['the text to match needs {least} to {most} characters', '要匹配的文字需要 {least} 到 {most} 个字符'],
  wholeTurn: [
    '{id} is a whole turn; edit takes the id of one message, such as local-12',
    '{id} 是一整轮对话；edit 需要单条消息的 id，如 local-12',
  ],
  badId: [
    'no memory has the id "{id}"; ids look like local-12, and `search` shows them',
    '没有 id 为“{id}”的记忆；id 形如 local-12，`search` 会显示它们',
  ],
  goneId: [
    'no memory has the id "{id}"; it was forgotten already, or has left for the server',
    '没有 id 为“{id}”的记忆；它已被忘记，或已发往服务器',
  ],
  forgetFailed: ['forgetting failed: {cause}', '忘记失败：{cause}'],
  editFailed: ['editing failed: {cause}', '修改失败：{cause}'],
  traceLeft: [
    'another program is reading {file}, so a trace is left; forget again later',
    '另一个程序正在读取 {file}，因此还留有痕迹；请稍后再忘记一次',
  ],
  importRunning: ['another import is running; wait for it to end', '另一个导入正在进行；请等它结束'],
  inFile: ['{file}: {cause}', '{file}：{cause}'],
  inLine: ['{file}, line {line}: {cause}', '{file} 第 {line} 行：{cause}'],
  notUtf8: ['is not valid UTF-8', '不是有效的 UTF-8'],
  exists: ['exists already; name a new file', '已经存在；请换一个文件名'],
  noFolder: ['its folder does not exist', '所在的文件夹不存在'],
  notExported: ['it is no exported turn', '这不是导出的对话'],
  newerExport: [
    'it has format {n}, from a newer version; update the plugin',
    '它的格式是 {n}，来自更新的版本；请升级插件',
  ],

  search: ['memory search failed: {cause}', '搜索记忆失败：{cause}'],
  add: ['memory add failed: {cause}', '保存记忆失败：{cause}'],
  stayQueued: ['Turns stay in the local queue.', '对话会留在本地队列中。'],
  fileUnavailable: ['local memory is unavailable: {cause}', '本地记忆不可用：{cause}'],
  pausesUnreadable: [
    'nothing is stored or searched until the pauses can be read: {cause}',
    '无法读取暂停记录，在此之前既不保存也不搜索：{cause}',
  ],
  parked: [
    '{n} turn(s) that the server refused or did not confirm are parked; see `/mindmemos status`, then `retry` or `forget` them',
    '有 {n} 轮对话被服务器拒绝或未获确认，已搁置；请查看 `/mindmemos status`，再 `retry` 或 `forget`',
  ],
  overdue: [
    '{n} turn(s) have waited for over a week, and are sent only by `/mindmemos push`',
    '有 {n} 轮对话已等待超过一周，只有 `/mindmemos push` 才会发送',
  ],
  nearLimit: [
    '{file} is near its size limit of {mb} MB, past which old tool output is dropped, then the oldest turns, but no note; raise `maxStoreMb` to keep more',
    '{file} 接近 {mb} MB 的大小上限，超过后会先丢弃旧的工具输出，再丢弃最旧的对话，但不丢弃笔记；调大 `maxStoreMb` 可以保留更多',
  ],
  atLimit: [
    '{file} reached its size limit of {mb} MB. Dropped so far: {what}; raise `maxStoreMb` to keep more',
    '{file} 已达到 {mb} MB 的大小上限。目前已丢弃：{what}；调大 `maxStoreMb` 可以保留更多',
  ],

  scrubbing: ['clearing forgotten text', '清除已忘记的文字'],
  sending: ['sending a turn', '发送对话'],
  probing: ['probing the server', '探测服务器'],
  storing: ['storing a turn', '保存对话'],
  evicting: ['keeping the size limit', '控制文件大小'],
})
