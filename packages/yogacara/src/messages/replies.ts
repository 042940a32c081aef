// What `/self`, the bin and the notices say.
import { definePhrases } from '@dsh-mind/shared/messages/phrase'

export const say = definePhrases({
  about: ["Show the agent's warnings, computed state and lessons", '显示智能体的警告、计算出的状态和教训'],
  aboutStatus: ["show this session's state and warnings", '显示本会话的状态和警告'],
  aboutDismiss: ['clear a wrong warning for this session', '在本会话中清除一条错误的警告'],
  aboutSeeds: ["list this project's seeds", '列出本项目的种子'],
  aboutLesson: ['set a lesson; with no text, remove it', '设置教训；不写文字则删除教训'],
  aboutForget: ['forget a seed and its lesson', '遗忘一个种子及其教训'],
  aboutAll: ['every seed of this project', '本项目的全部种子'],
  aboutPermanent: ['keep no copy for undo', '不保留用于撤销的副本'],
  aboutImported: ['every seed imported from the public plugin', '从公开插件导入的全部种子'],
  aboutUndo: ['bring back what the last forget --all took', '恢复上一次 forget --all 遗忘的种子'],
  aboutTrim: ["drop this project's weakest seeds, down to maxSeeds", '删除本项目最弱的种子，直到不超过 maxSeeds'],
  aboutReplay: [
    'print the timeline of past sessions, from log files, folders or a zipped export; nothing is stored',
    '根据日志文件、文件夹或导出的 zip 打印以往会话的时间线，不存储任何内容',
  ],
  aboutLearn: [
    'carry seeds from file to file, and print each lesson and its showings',
    '在文件之间保留种子，并打印每条教训及其出现的位置',
  ],
  seeds: ['seeds', '种子'],

  notice: ['Notice: {text}', '通知：{text}'],
  nothingYet: ['Nothing has happened in this session yet.', '本会话还没有任何活动。'],
  noRecord: [
    'There is no record of the earlier steps, as in a fork or after a crash. It starts with your next message.',
    '此前的步骤没有记录，分叉出的会话或崩溃之后就是如此。记录将从你的下一条消息开始。',
  ],
  noWarning: ['No warning', '没有警告'],
  summary: [
    '{warnings}. Feeling: {feeling}, valence {valence}, intensity {intensity}',
    '{warnings}。受：{feeling}，效价 {valence}，强度 {intensity}',
  ],
  biases: ['Biases:', '我执：'],
  bias: ['  {name} {level}: {evidence}', '  {name} {level}：{evidence}'],
  counterMove: ['    counter-move: {text}', '    对策：{text}'],
  factors: ['Factors: {list}', '心所：{list}'],
  none: ['none', '无'],
  contacts: ['Contacts:', '八识：'],
  contact: ['  {name}: {count}{latest}', '  {name}：{count}{latest}'],
  latest: [', latest: {text}', '，最近：{text}'],
  turning: ['Turning ({status}): {from} → {to} · {practice}', '转依（{status}）：{from} → {to} · {practice}'],
  pledged: ['pledged', '已承诺'],
  honoured: ['honoured', '已兑现'],
  lapsed: ['lapsed', '已失效'],
  nextBlock: ['The next request would hold:\n{block}', '下一个请求将包含：\n{block}'],
  noNextBlock: ['The next request would hold no block.', '下一个请求不会包含状态块。'],
  disclaimer: ['These are computed variables, not feelings.', '这些是计算出的变量，并不是感受。'],

  noBias: ['{typed} is not one of {names}', '{typed} 不是以下之一：{names}'],
  nothingToDismiss: ['There is no warning to dismiss.', '没有可以忽略的警告。'],
  notThatWarning: ['There is no {name} warning to dismiss.', '没有可以忽略的{name}警告。'],
  dismissed: [
    'Dismissed {names} for this session. A warning about something else can still come.',
    '已在本会话中忽略{names}。关于其他事情的警告仍会出现。',
  ],

  seed: [
    '{situation} ×{count}, potency {potency}, valence {valence}{origin}{lesson}',
    '{situation} ×{count}，势力 {potency}，效价 {valence}{origin}{lesson}',
  ],
  imported: [' (imported)', '（已导入）'],
  seedsIn: ['{n seed|seeds} in {project}', '{project} 中有 {n} 个种子'],
  seedsMatching: ['{n seed|seeds} in {project} matching "{query}"', '{project} 中有 {n} 个种子匹配“{query}”'],
  moreSeeds: [
    '…and {n} more; narrow it with {command} seeds TEXT',
    '……还有 {n} 个；可用 {command} seeds 文字 缩小范围',
  ],
  noSeed: [
    'there is no seed {typed} in this project; {command} seeds lists them',
    '本项目中没有种子 {typed}；{command} seeds 可列出全部种子',
  ],
  seedGone: ['the seed {situation} is no longer there', '种子 {situation} 已不存在'],
  lessonUsage: [
    'write it as {command} lesson SITUATION = TEXT; with no text, the lesson is removed',
    '请写成 {command} lesson 情境 = 文字；不写文字则删除教训',
  ],
  lessonTooLong: [
    'a lesson holds {max} characters at most, and this one has {length}',
    '一条教训最多 {max} 个字符，这一条有 {length} 个',
  ],
  lessonEmpty: [
    'nothing is left of that lesson without its private or hidden parts',
    '去掉私密和隐藏的部分后，这条教训就没有内容了',
  ],
  savedLesson: ['Saved the lesson of {situation}', '已保存 {situation} 的教训'],
  savedMasked: ['Saved the lesson of {situation}. {notice}', '已保存 {situation} 的教训。{notice}'],
  removedLesson: ['Removed the lesson of {situation}', '已删除 {situation} 的教训'],
  forgetUsage: [
    'say which seed: {command} forget SITUATION, or {command} forget --all',
    '请指明种子：{command} forget 情境，或 {command} forget --all',
  ],
  forgot: ['Forgot {situations}', '已遗忘 {situations}'],
  forgotProject: [
    'Forgot {seeds seed|seeds} of {project}, with {lessons lesson|lessons}.',
    '已遗忘 {project} 的 {seeds} 个种子，其中有 {lessons} 条教训。',
  ],
  forgotImported: [
    'Forgot {seeds seed|seeds} imported from the public plugin, with {lessons lesson|lessons}.',
    '已遗忘从公开插件导入的 {seeds} 个种子，其中有 {lessons} 条教训。',
  ],
  noCopy: ['No copy is kept.', '没有保留副本。'],
  canUndo: [
    '{command} undo brings them back for {days} days, and {erase} erases that copy.',
    '{days} 天内可用 {command} undo 恢复；{erase} 可清除这份副本。',
  ],
  undone: [
    'Brought back {seeds seed|seeds}, with {lessons lesson|lessons}',
    '已恢复 {seeds} 个种子，其中有 {lessons} 条教训',
  ],
  nothingToUndo: [
    'there is nothing to undo: only a forget --all or --imported of the last {days} days can be undone',
    '没有可撤销的操作：只能撤销 {days} 天内的 forget --all 或 --imported',
  ],
  trimmed: [
    'Dropped {seeds seed|seeds}, with {lessons lesson|lessons}; {project} now keeps {max} at most',
    '已删除 {seeds} 个种子，其中有 {lessons} 条教训；{project} 现在最多保留 {max} 个',
  ],
  moved: [
    'Moved {seeds seed|seeds}, with {lessons lesson|lessons}, from {from} to {to}',
    '已把 {seeds} 个种子（其中有 {lessons} 条教训）从 {from} 迁到 {to}',
  ],
  nothingToMove: [
    'no seed is stored under {from}; the projects are: {known}',
    '{from} 下没有种子；现有的项目：{known}',
  ],
  replayUsage: [
    'say which session logs to replay: files, folders or a zipped export',
    '请指明要回放的会话日志：文件、文件夹或导出的 zip',
  ],
  lessonGone: ['(a lesson that has since been changed or forgotten)', '（这条教训后来被修改或遗忘了）'],

  runaway: [
    'a warning has stood for {steps} steps in session {id}: {evidence}. {asked}Stop the turn, or type /self dismiss there if the warning is wrong',
    '会话 {id} 中的一条警告已持续 {steps} 步：{evidence}。{asked}请停止本轮；如果警告有误，请在该会话中输入 /self dismiss',
  ],
  askedToStop: ['The agent was asked to stop and report. ', '已要求智能体停下并汇报。'],
  endedTurn: [
    'ended the turn in session {id}, since stopAfterSteps is {steps}, and this warning stood that long: {evidence}',
    '已结束会话 {id} 的本轮：stopAfterSteps 为 {steps}，而这条警告已持续这么多步：{evidence}',
  ],
  storeFault: [
    '{cause}. Warnings still work, but nothing is saved until then',
    '{cause}。警告照常工作，但在此之前不会保存任何内容',
  ],
  overLimit: [
    '{project} keeps more seeds than maxSeeds ({max}), since another profile or an earlier setting allowed them. Use the same maxSeeds in each, or run /self trim there',
    '{project} 的种子数超过了 maxSeeds（{max}），因为另一个 profile 或以前的设置允许更多。请在各处使用相同的 maxSeeds，或在该项目中运行 /self trim',
  ],
  notImported: [
    'nothing was imported from {cause}; repair or move it, and restart dsh',
    '未能导入 {cause}；请修复或移走该文件，然后重启 dsh',
  ],
  notJson: ['{file}: it is cut off or is not JSON ({detail})', '{file}：文件不完整或不是 JSON（{detail}）'],
  notLegacyStore: [
    '{file}: it has no "tables", so it is not a dsh-yogacara store',
    '{file}：其中没有 "tables"，不是 dsh-yogacara 的存储',
  ],
  saving: ['saving', '保存'],
  closing: ['closing the store', '关闭存储'],
  freeing: ['freeing idle sessions', '释放空闲会话'],
  restoring: ['session {id} starts afresh: reading its saved state', '会话 {id} 将从空白状态开始：读取已保存的状态'],
})
