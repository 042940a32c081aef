// What each verb does, for help.
import { definePhrases } from '@dsh-mind/shared/messages/phrase'

export const about = definePhrases({
  habit: ['Review and manage the habits learnt from your corrections', '审核和管理从你的纠正中学到的习惯'],
  habits: ['habits', '习惯'],
  list: ['list what waits for you and the habits of this project', '列出待审核项和本项目的习惯'],
  show: ['show a habit with its evidence and history', '显示一条习惯的依据和历史'],
  confirm: ['pass the first gate', '通过第一道关'],
  activate: ['pass the second gate, or end a pause', '通过第二道关，或结束暂停'],
  edit: ['reword a habit; this reopens the second gate', '修改文本；之后需要重过第二道关'],
  guard: [
    'deny a command, or changes to files; this reopens the second gate',
    '拦截某个命令或对文件的修改；之后需要重过第二道关',
  ],
  pause: ['stop sending a habit for now', '暂时停止发送一条习惯'],
  discard: ['drop a habit; it is not proposed again', '丢弃一条习惯；以后不会再提出'],
  restore: ['undo a discard', '撤销丢弃'],
  keep: ['keep a habit that the judge proposes to retire', '保留判断模型建议撤下的习惯'],
  scope: ['keep a habit to this project, or use it in all', '仅用于本项目，或用于所有项目'],
  forget: ['forget a lesson or memory that is listed with a dropped habit', '忘记在被撤下的习惯旁列出的教训或记忆'],
  add: [
    'add a rule of your own, with --global for all projects; this passes the first gate',
    '添加自己的规则，--global 表示所有项目；这即算通过第一道关',
  ],
  learn: ['send your last message to the judge now', '立即把你的上一条消息交给判断模型'],
  retry: ['try a failed judge call again now', '立即重试失败的判断调用'],
  status: [
    'show waiting signals, the last and next judge call, and tokens spent',
    '显示待判断的纠正、最近和下一次判断调用、已用 token',
  ],
  scan: [
    "queue past corrections from log files, folders or zips (default: all of this dsh home's)",
    '把日志文件、文件夹或 zip 中的纠正排入队列（默认是本 dsh 主目录的全部日志）',
  ],
  export: [
    "write the project's active habits to this checkout's AGENTS.md",
    '把本项目生效的习惯写入当前检出目录的 AGENTS.md',
  ],
})
