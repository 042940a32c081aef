// What is said when a store, a session log or the options cannot be used.
import { definePhrases } from './phrase.ts'

export const say = definePhrases({
  inFile: ['{file}: {cause}', '{file}：{cause}'],
  noFile: ['no such file', '文件不存在'],
  notUtf8: [
    'is not valid UTF-8, and is left as it is; save it as UTF-8',
    '不是有效的 UTF-8，文件未被改动；请另存为 UTF-8',
  ],
  isFolder: ['is a folder, not a file', '是文件夹，不是文件'],
  notRegular: ['is not a regular file', '不是普通文件'],
  tooLarge: ['is over the limit of {mib} MiB', '超过了 {mib} MiB 的上限'],
  noPermission: ['permission denied', '没有访问权限'],

  cannotUse: ['cannot use {file}: {cause}', '无法使用 {file}：{cause}'],
  diskFull: ['the disk is full; free some space', '磁盘已满；请腾出空间'],
  readOnly: [
    'it is read-only or cannot be opened; check the permissions of its folder',
    '它是只读的或无法打开；请检查所在文件夹的权限',
  ],
  wrongKind: [
    'a file is where a folder should be, or the reverse; move it away',
    '本该是文件夹的位置上是文件，或者相反；请把它移走',
  ],
  diskRefused: ['the disk refused a write or read, and may be full', '磁盘拒绝了读写，可能已满'],
  busy: ['another process keeps it locked', '它一直被另一个进程锁定'],
  locked: ['another process keeps {file} locked', '{file} 一直被另一个进程锁定'],
  newerFormat: [
    '{file} has format {found}, from a newer version (this one reads up to {known}); it is left untouched, so update the plugin',
    '{file} 的格式为 {found}，来自更新的版本（本版本最高支持 {known}）；文件未被改动，请升级插件',
  ],
  setAside: [
    '{file} is damaged ({cause}); it is kept as {kept}, and a new store starts',
    '{file} 已损坏（{cause}）；已另存为 {kept}，并启用新的存储',
  ],
  replaced: ['{file} was replaced; the new file is in use', '{file} 已被替换；现在使用的是新文件'],
  removed: ['{file} was removed; a new store starts', '{file} 已被删除；已启用新的存储'],
  beingReplaced: [
    '{file} is being replaced; it is used once the copy is done',
    '{file} 正在被替换；复制完成后即可使用',
  ],
  beingRewritten: ['{file} is being rewritten; try again in a moment', '{file} 正在重写；请稍后再试'],
  closed: ['{file} is closed, as its plugin was unloaded', '插件已卸载，{file} 已关闭'],
  noDriver: [
    'the SQLite driver did not load; install the plugin again ({cause})',
    'SQLite 驱动未能加载；请重新安装插件（{cause}）',
  ],
  mistake: [
    '{file}, line {line}: {what}; it is left as it is, and nothing is saved until you mend or remove it',
    '{file} 第 {line} 行：{what}；文件未被改动，在你修正或删除它之前不会保存任何内容',
  ],
  notJson: ['not valid JSON ({detail})', '不是有效的 JSON'],
  noFormatVersion: ['formatVersion must be a number', 'formatVersion 必须是数字'],
  badField: ['{field}: {detail}', '{field} 的值无效'],
  wouldPassLimit: ['{file} would pass its limit of {mib} MiB', '{file} 将超过 {mib} MiB 的上限'],

  tooManyFiles: ['holds over {n} files: name a folder inside it', '其中的文件超过 {n} 个：请指定它的子文件夹'],
  noLogInFolder: [
    'holds no session log (.jsonl, .jsonl.zstd or dsh-session-*.zip)',
    '其中没有会话日志（.jsonl、.jsonl.zstd 或 dsh-session-*.zip）',
  ],
  noLogInZip: ['holds no session log', '其中没有会话日志'],
  badZip: ['is a damaged, cut-off or encrypted zip', '压缩包已损坏、不完整或已加密'],
  unpacksTooLarge: ['unpacks to over {mib} MiB', '解压后超过 {mib} MiB'],
  empty: ['is empty', '是空文件'],
  badZstd: ['its Zstandard data is damaged', '其中的 Zstandard 数据已损坏'],
  skippedZstd: [
    'skipped cut-off or damaged Zstandard data from byte {at}',
    '已跳过从第 {at} 字节起不完整或损坏的 Zstandard 数据',
  ],
  otherAgent: ['is a log of {agent}, not of dsh', '是 {agent} 的日志，不是 dsh 的'],
  isSqlite: ["is a SQLite file: give the zip from dsh's /export", '是 SQLite 文件：请改用 dsh 的 /export 导出的压缩包'],
  logNotText: ['is not a dsh session log: it is not UTF-8 text', '不是 dsh 会话日志：它不是 UTF-8 文本'],
  noHeader: ['is not a dsh session log: line {line} is no session header', '不是 dsh 会话日志：第 {line} 行不是会话头'],
  secondHeader: [
    'holds more than one session: line {line} is another header',
    '其中不止一个会话：第 {line} 行是另一个会话头',
  ],
  skippedLines: [
    'skipped {n} cut-off or damaged line(s), the first at line {line}',
    '已跳过 {n} 行不完整或损坏的内容，最早的在第 {line} 行',
  ],
  newerLog: ['has log format {found}, which was read as format {known}', '日志格式为 {found}，已按格式 {known} 读取'],

  badOption: [
    'option "{key}" must be {allowed}, not {given}{detail}',
    '选项“{key}”必须是{allowed}，而不是 {given}{detail}',
  ],
  unknownOption: ['unknown option {keys}; the options are {known}', '没有选项 {keys}；可用的选项有 {known}'],
  notMapping: ['config must be a mapping of option names to values', 'config 必须是从选项名到值的映射'],
  oneOf: ['one of {values}', '以下之一：{values}'],
  aBoolean: ['true or false', '布尔值（true 或 false）'],
  aList: ['a list', '列表'],
  aText: ['text', '文本'],
  someText: ['non-empty text', '非空文本'],
  matchingText: ['text matching {pattern}', '符合 {pattern} 的文本'],
  asInReadme: ['what the README shows', '说明文档中给出的形式'],
  aNumber: ['a number', '数字'],
  aWholeNumber: ['a whole number', '整数'],
  between: ['{kind} from {least} to {most}', '介于 {least} 和 {most} 之间的{kind}'],
  atLeast: ['{kind} of {least} or more', '不小于 {least} 的{kind}'],
  computedOption: [
    '"{key}" is a !!js expression, which only dsh can run; give it a plain value',
    '“{key}”是 !!js 表达式，只有 dsh 能求值；请改成普通的值',
  ],
  optionsFrom: ['options from {file}', '使用 {file} 中的选项'],
  defaultOptions: ['default options', '使用默认选项'],
  cannotStart: [
    'dsh cannot start.\n{problems}\nMend it in the cordis.patch.yml of your dsh home or profile.',
    'dsh 无法启动。\n{problems}\n请在 dsh 主目录或 profile 的 cordis.patch.yml 中修正。',
  ],
})
