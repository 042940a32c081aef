// Errors and notices.
import { definePhrases } from '@dsh-mind/shared/messages/phrase'

export const fault = definePhrases({
  gone: ['that habit is no longer in the store', '这条习惯已不在存储中'],
  full: [
    'the store is at its limit of {n} habits; delete some from its file',
    '存储已达到 {n} 条习惯的上限；请从存储文件中删除一些',
  ],
  noId: ["give a habit's id, as {command} list shows it", '请给出习惯的 id，可用 {command} list 查看'],
  unknownId: [
    'no habit has the id {id}; give at least {n} characters of one',
    '没有 id 为 {id} 的习惯；请至少写出前 {n} 个字符',
  ],
  ambiguousId: ['{id} fits {n} habits; give more of the id', '{id} 对应 {n} 条习惯；请多写几个字符'],
  extra: ['did not expect {text}', '多余的参数 {text}'],
  noText: ['a habit needs some text', '习惯的文本不能为空'],
  longText: ['a habit has at most {max} characters, and this one has {n}', '习惯最多 {max} 个字符，这一条有 {n} 个'],
  discarded: ['{id} is discarded; restore it if you want it', '{id} 已被丢弃；如果需要，请先恢复'],
  changed: ['{id} has changed since it was shown; read it again', '{id} 在显示之后被修改过；请重新阅读'],
  notConfirmed: ['{id} has not passed the first gate; confirm it first', '{id} 还没有通过第一道关；请先确认'],
  gateInMemory: [
    'the second gate of {id} is in dsh-memory; approve it there',
    '{id} 的第二道关在 dsh-memory 中；请在那里批准',
  ],
  notActive: [
    '{id} is {status}; only an active habit can be paused',
    '{id} 的状态是{status}；只有生效中的习惯才能暂停',
  ],
  twin: ['{twin} already says the same as {id}', '{twin} 与 {id} 的内容相同，且已经存在'],
  noProject: [
    '{id} has no project; choose one, or set its scope from a session in one',
    '{id} 不属于任何项目；请选择一个项目，或在项目的会话中设置范围',
  ],
  badScope: ['the scope is project or global', '范围只能是 project 或 global'],
  notFolder: ['{place} is not the full path of a folder', '{place} 不是某个文件夹的完整路径'],
  guardKind: ['a guard has either a command or a path', '拦截只能有命令或路径其中之一'],
  guardEmpty: ["give the guard's command or path", '请写出要拦截的命令或路径'],
  guardLong: ['a guard has at most {n} characters', '拦截最多 {n} 个字符'],
  guardWildcards: ["a guard's path has at most {n} wildcards", '拦截的路径最多有 {n} 个通配符'],
  noGuard: ['this habit has no guard yet; give it a command or a path', '这条习惯还没有拦截；请先给出命令或路径'],
  guardUsage: [
    'a guard is: command WORDS, path GLOB or off; add strict to deny every time',
    '拦截的写法是：command 命令、path 路径或 off；加上 strict 则每次都拒绝',
  ],
  noKey: [
    'give the key that /habit show {id} lists; to drop the habit itself, use /habit discard',
    '请给出 /habit show {id} 列出的代号；要丢弃习惯本身，请用 /habit discard',
  ],
  noLeftover: [
    'that lesson or memory is not listed with this habit, or is gone already',
    '这条教训或记忆不在该习惯的列表中，或者已被删除',
  ],
  judgeOff: [
    'the judge is off (maxCallsPerDay: 0); use /habit add <rule>',
    '判断已关闭（maxCallsPerDay: 0）；请用 /habit add <规则>',
  ],
  paused: [
    'this session or its last turn is paused, so nothing of it is sent',
    '本会话或其上一轮已暂停，因此不会发送其中任何内容',
  ],
  noMessage: [
    'this session has no message of yours to learn from; send one first',
    '本会话中还没有你的消息；请先发送一条',
  ],
  nothingToMove: [
    'nothing is stored for {place}; {command} list all shows the paths',
    '{place} 下没有存储任何内容；可用 {command} list all 查看各路径',
  ],
  noLogRead: ['no log could be read', '没有一个日志可以读取'],

  inFile: ['{file}: {cause}', '{file}：{cause}'],
  notUtf8: ['is not UTF-8, so dsh cannot load it; save it as UTF-8', '不是 UTF-8 编码，dsh 无法加载；请另存为 UTF-8'],
  secondMarker: [
    'the dsh-habit marker on line {line} is a second one; restore or delete the block',
    '第 {line} 行的 dsh-habit 标记是多余的；请恢复或删除该区块',
  ],
  loneMarker: [
    'the dsh-habit marker on line {line} has no partner; restore or delete the block',
    '第 {line} 行的 dsh-habit 标记不成对；请恢复或删除该区块',
  ],
  notLegacy: ['not a dsh-habit store ({detail})', '不是 dsh-habit 的存储文件（{detail}）'],
  notJson: ['not valid JSON ({detail})', '不是有效的 JSON（{detail}）'],
  overLimit: ['is over the limit of {n} habits', '超过了 {n} 条习惯的上限'],
  skipped: ['skipped {records}', '已跳过{records}'],
  record: ['record {n} ({detail})', '第 {n} 条记录（{detail}）'],

  replyLong: ['the reply is over {n} characters', '回复超过了 {n} 个字符'],
  replyEmpty: ['the reply is empty', '回复为空'],
  replyCut: ['the reply is cut off inside its JSON', '回复在 JSON 中间被截断'],
  replyNoList: ['the reply holds no JSON with a "habits" list', '回复中没有带 "habits" 列表的 JSON'],
  replyApology: ['the reply is an apology or a refusal', '回复是道歉或拒绝'],
  replyNoText: ['no entry of the reply has a "habit" text', '回复的各项都没有 "habit" 文本'],
  noVerdict: [
    'the judge ({model}) gave no verdict: {cause}; the evidence is kept for another try',
    '判断模型（{model}）没有给出结论：{cause}；依据已保留，稍后重试',
  ],
  callsSpent: [
    "the judge's calls for today are spent (maxCallsPerDay: {n}); corrections wait",
    '今天的判断调用次数已用完（maxCallsPerDay: {n}）；纠正将继续等待',
  ],
  judgeFull: [
    'the store is at its limit of {n} habits, so corrections wait; delete some from {file}',
    '存储已达到 {n} 条习惯的上限，纠正将继续等待；请从 {file} 中删除一些',
  ],
  budget: [
    'promptBudgetBytes ({bytes}) is used up in {project}, so {n habit|habits} in force will not be sent{ids}; pause some or raise it',
    '{project} 的 promptBudgetBytes（{bytes}）已用完，有 {n} 条生效的习惯不会发送{ids}；请暂停一些，或调大该选项',
  ],
  noMemory: [
    'secondGate is dsh-memory, which is not loaded, so the second gate stays here: /habit activate <id>',
    'secondGate 设为 dsh-memory，但它没有加载，因此第二道关仍在这里：/habit activate <id>',
  ],
  noRecord: [
    'remember() gave no record with an id, so the second gate stays here',
    'remember() 没有返回带 id 的记录，因此第二道关仍在这里',
  ],
})

/** What failed, in a notice. */
export const doing = definePhrases({
  reading: ['reading the store', '读取存储'],
  saving: ['saving the store', '保存存储'],
  importing: ["importing the public plugin's habits", '导入原插件的习惯'],
  starting: ['starting', '启动'],
  judging: ['judging', '判断'],
  counting: ['counting a guarded call', '记录被拦截的调用'],
  finding: ['finding lessons and memories', '查找教训和记忆'],
  handingOver: ['the hand-over to dsh-memory', '移交给 dsh-memory '],
})
