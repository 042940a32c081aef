// What `/habit` and `dsh-habit` answer.
import { definePhrases } from '@dsh-mind/shared/messages/phrase'

/** Stored words: statuses, scopes, confidences, actions, routes and kinds of record. */
export const word = definePhrases({
  pending: ['pending', '待确认'],
  confirmed: ['confirmed', '已确认'],
  active: ['active', '生效中'],
  paused: ['paused', '已暂停'],
  discarded: ['discarded', '已丢弃'],
  project: ['project', '本项目'],
  global: ['global', '全局'],
  high: ['high confidence', '置信度高'],
  medium: ['medium confidence', '置信度中'],
  low: ['low confidence', '置信度低'],
  confirm: ['confirm', '确认'],
  activate: ['activate', '启用'],
  edit: ['edit', '编辑'],
  scope: ['scope', '更改范围'],
  pause: ['pause', '暂停'],
  discard: ['discard', '丢弃'],
  replace: ['replace', '被取代'],
  guard: ['guard', '更改拦截'],
  keep: ['keep', '保留'],
  restore: ['restore', '恢复'],
  command: ['command', '命令'],
  web: ['web', '网页'],
  terminal: ['terminal', '终端'],
  service: ['service', '程序接口'],
  'dsh-memory': ['dsh-memory', 'dsh-memory'],
  import: ['import', '导入'],
  file: ['file', '文件'],
  path: ['path', '路径'],
  strict: ['strict', '严格'],
  lesson: ['lesson', '教训'],
  memory: ['memory', '记忆'],
})

export const say = definePhrases({
  allProjects: ['all projects', '所有项目'],
  otherProjects: ['other projects', '其他项目'],
  bareProjects: ['projects without habits of their own', '没有自己习惯的项目'],
  quoted: ['{id} "{text}"', '{id}“{text}”'],

  noHabits: [
    'No habits yet. Correct the agent as you work, or: {command} add <rule>',
    '还没有习惯。在工作中纠正智能体即可，或者：{command} add <规则>',
  ],
  tally: [
    'Habits: {pending} pending, {confirmed} confirmed, {active} active, {paused} paused',
    '习惯：{pending} 条待确认，{confirmed} 条已确认，{active} 条生效中，{paused} 条已暂停',
  ],
  retiring: ['{n} waiting to be retired or kept', '{n} 条等待撤下或保留'],
  row: ['{id}  {status}{gap}  {text}  ({facts})', '{id}  {status}  {text}  （{facts}）'],
  cameBack: ['came back {n time|times}', '又出现 {n} 次'],
  guarded: ['guard: {guard}', '拦截：{guard}'],
  guardOf: ['{kind} {text}', '{kind} {text}'],
  guardCounts: [
    'stopped {stops call|calls}, the agent went on {overrides time|times}',
    '拦下 {stops} 次，智能体仍然继续 {overrides} 次',
  ],
  inAgentsFile: ['in AGENTS.md', '在 AGENTS.md 中'],
  sentByMemory: ['sent by dsh-memory', '由 dsh-memory 发送'],
  notSent: ['NOT SENT in {places}: over promptBudgetBytes', '在 {places} 中未发送：超出 promptBudgetBytes'],
  stillExported: ['STILL IN AGENTS.md', '仍在 AGENTS.md 中'],
  retireProposed: ['RETIRE PROPOSED: discard or keep it', '建议撤下：请丢弃或保留'],
  overridden: ['OVERRIDDEN in {place} by {id}', '在 {place} 中被 {id} 覆盖'],
  replaces: ['replaces "{text}"', '将取代“{text}”'],
  bothGates: [
    'To put one in force: {command} confirm <id>, then {command} activate <id>',
    '要让它生效：先 {command} confirm <id>，再 {command} activate <id>',
  ],
  more: [
    '{n} more, discarded or of other projects: {command} list all',
    '另有 {n} 条已丢弃或属于其他项目：{command} list all',
  ],

  state: ['{id} is {status} ({place}): {text}', '{id} {status}（{place}）：{text}'],
  guardOnce: [
    'Guard: {guard}. A matching call is denied once, and runs if it is made again. It is a reminder, not a sandbox.',
    '拦截：{guard}。匹配的调用会被拒绝一次，再次发起则放行。这只是提醒，不是沙箱。',
  ],
  guardAlways: [
    'Guard: {guard}. Every matching call is denied. It is a reminder, not a sandbox.',
    '拦截：{guard}。匹配的调用每次都会被拒绝。这只是提醒，不是沙箱。',
  ],
  guardLiteral: [
    'The command is matched word for word: it is no pattern and no shell line.',
    '命令按字面匹配：它不是模式，也不是一行 shell。',
  ],
  displaces: ['It replaces: {text} (activating it discards {id})', '它将取代：{text}（启用后会丢弃 {id}）'],
  overrides: [
    'It replaces: {text} (in {place} only; {id} stays in force elsewhere)',
    '它取代：{text}（仅限 {place}；{id} 在其他项目中仍然生效）',
  ],
  sentAnyway: ['dsh-memory still sends {id} in every project.', 'dsh-memory 仍会在所有项目中发送 {id}。'],
  overriddenBy: ['It is overridden in {place} by {other}.', '它在 {place} 中被 {other} 覆盖。'],
  related: [
    'It does not replace {other}, and both can be in force. If they conflict: {line}',
    '它不会取代 {other}，两者可以同时生效。如果冲突：{line}',
  ],
  staleExport: [
    'The model still reads {id} in AGENTS.md, as it was exported. Run: dsh-habit export',
    '模型仍会在 AGENTS.md 中读到导出时的 {id}。请运行：dsh-habit export',
  ],
  firstGate: ['First gate: {line}', '第一道关：{line}'],
  secondGate: ['Second gate: {line}', '第二道关：{line}'],
  resume: ['To put it back in force: {line}', '要让它重新生效：{line}'],
  undo: ['To undo that: {line}', '要撤销：{line}'],
  overBudget: [
    'It is NOT sent in {places}: it does not fit in promptBudgetBytes ({n}). Pause another habit, or raise the option.',
    '它在 {places} 中不会发送：超出 promptBudgetBytes（{n}）。请暂停其他习惯，或调大该选项。',
  ],
  retire: [
    'You may have dropped it: "{text}"\nIt stays in force until you choose: {discard}, or {keep}',
    '你可能已不再需要它：“{text}”\n在你选择之前它仍然生效：{discard}，或 {keep}',
  ],
  inMemory: [
    'Second gate: approve it in dsh-memory, and switch its injection on.',
    '第二道关：请在 dsh-memory 中批准并开启注入。',
  ],
  toMemory: [
    'A running dsh hands it to dsh-memory; approve it there.\nIf that fails: {line}',
    '运行中的 dsh 会把它交给 dsh-memory；请在那里批准。\n如果不成功：{line}',
  ],
  willGet: ['In {place}, the model will get:', '在 {place} 中，模型将收到：'],
  replaced: [
    'It replaced {other}, which is now discarded. To undo that: {line}',
    '它取代了 {other}，后者已被丢弃。要撤销：{line}',
  ],
  pushedOut: ['{other} no longer fits, and is not sent in {places}.', '{other} 已放不下，在 {places} 中不会发送。'],
  duplicate: ['You already have this rule, so no duplicate was added.', '你已经有这条规则，没有重复添加。'],
  leftover: [
    'A {kind} may still say so: "{text}". To forget it: {line}',
    '有一条{kind}可能还是旧的说法：“{text}”。要忘记它：{line}',
  ],
  forgot: ['Forgot the {kind}: {text}', '已忘记这条{kind}：{text}'],

  created: [
    'Created {time}, {confidence}. Came back {n time|times} while in force.',
    '创建于 {time}，{confidence}。生效期间同样的纠正又出现 {n} 次。',
  ],
  itsGuard: ['Its guard {counts}.', '它的拦截：{counts}。'],
  itReplaces: ['It replaces: {text}', '它取代了：{text}'],
  evidence: ['Evidence: {n correction|corrections}', '依据：{n} 次纠正'],
  history: ['History:', '历史：'],
  entry: ['  {time}  {action} ({route})', '  {time}  {action}（{route}）'],

  waitingHere: ['{n signal|signals} waiting in this project', '本项目有 {n} 条纠正待判断'],
  signals: ['Signals (threshold {n}):', '待判断的纠正（阈值 {n}）：'],
  noSignals: ['Signals (threshold {n}): none', '待判断的纠正（阈值 {n}）：无'],
  inProject: ['  {n} of {of} in {project}', '  {project}：{n}/{of}'],
  inSession: ['  {n} of {of} in {project}, session {id}', '  {project} 的会话 {id}：{n}/{of}'],
  scanned: ['  {n} from a scan', '  来自扫描：{n}'],
  noCall: ['Last judge call: none yet', '最近一次判断：还没有'],
  lastCall: [
    'Last judge call: {time}, {model}, named {n habit|habits}',
    '最近一次判断：{time}，{model}，提出 {n} 条习惯',
  ],
  lastFailed: ['Last judge call: {time}, {model}, failed: {cause}', '最近一次判断：{time}，{model}，失败：{cause}'],
  nextFull: ['Next try: when the store has room for another habit', '下次尝试：存储有空位之后'],
  nextCap: ['Next try: {time}, because of maxCallsPerDay ({n})', '下次尝试：{time}，受 maxCallsPerDay（{n}）限制'],
  nextOff: ['Next try: none, because maxCallsPerDay is 0', '下次尝试：无，因为 maxCallsPerDay 为 0'],
  nextAt: [
    'Next try: {time}, or {n} turns after the failure. To try now: {command} retry',
    '下次尝试：{time}，或失败后再过 {n} 轮。要立即重试：{command} retry',
  ],
  nextTurn: [
    'Next try: when a turn ends. To try now: {command} retry',
    '下次尝试：一轮结束时。要立即重试：{command} retry',
  ],
  calls: [
    'Judge calls: {today} of {cap} in the last 24 hours, {all} in all; {tokens} tokens spent',
    '判断调用：24 小时内 {today}/{cap} 次，累计 {all} 次；已用 {tokens} 个 token',
  ],
  unsent: [
    'Not sent in {places}, over promptBudgetBytes ({bytes}): {n habit|habits}{ids}',
    '在 {places} 中因超出 promptBudgetBytes（{bytes}）而未发送：{n} 条习惯{ids}',
  ],
  stale: [
    'Out of date in AGENTS.md, until dsh-habit export: {n habit|habits}{ids}',
    'AGENTS.md 中已过时，请运行 dsh-habit export：{n} 条习惯{ids}',
  ],
  store: ['Store: {file}', '存储：{file}'],
  notice: ['Notice: {text}', '提醒：{text}'],

  moreEvidence: ['You already have this habit; it got more evidence.', '你已经有这条习惯；它多了一条依据。'],
  foundNothing: [
    'The judge found no new habit. To add one yourself: {command} add <rule>',
    '判断模型没有发现新的习惯。要自己添加：{command} add <规则>',
  ],
  notAsked: ['The judge could not be asked yet; the evidence is kept.', '暂时还不能调用判断模型；依据已保留。'],
  noVerdict: ['The judge gave no verdict; the evidence is kept.', '判断模型没有给出结论；依据已保留。'],
  nothingDue: ['Nothing waits for a judge call.', '没有等待判断调用的内容。'],
  retryLater: [
    'dsh calls the judge for what is due when it starts, or when its next turn ends.',
    'dsh 会在启动时或下一轮结束时调用判断模型。',
  ],
  moved: [
    'Moved {habits habit|habits} and {signals signal|signals} from {from} to {to}.',
    '已把 {habits} 条习惯和 {signals} 条待判断的纠正从 {from} 移到 {to}。',
  ],

  scanning: ['Scanning', '正在扫描'],
  noLogs: ['No session logs found.', '没有找到会话日志。'],
  found: [
    'Found {n correction|corrections} in {logs session log|session logs}; {queued} newly queued for the judge.',
    '在 {logs} 个会话日志中找到 {n} 次纠正；新排入队列 {queued} 条。',
  ],
  noRoom: [
    '{n} older ones did not fit in the queue of {max}; scan again once it is worked off.',
    '队列上限是 {max}，有 {n} 条较早的没有排入；处理完后请再扫描一次。',
  ],
  judgedLater: [
    'dsh judges them in the background, five at a time, within maxCallsPerDay ({n}).',
    'dsh 会在后台每次判断五条，不超过 maxCallsPerDay（{n}）。',
  ],
  blockRemoved: [
    'No project habit is active in {project}; the block is removed from {file}.',
    '{project} 没有生效的项目习惯；已从 {file} 中移除区块。',
  ],
  nothingWritten: [
    'No project habit is active in {project}; nothing is written.',
    '{project} 没有生效的项目习惯；没有写入任何内容。',
  ],
  written: ['{file} now holds {n habit|habits}.', '{file} 现在包含 {n} 条习惯。'],
  unchanged: ['{file} already holds {n habit|habits}.', '{file} 已经包含这 {n} 条习惯。'],
  largeFile: [
    'The file is over {n} KiB and dsh may cut it short, so the plugin still sends them too.',
    '文件超过 {n} KiB，dsh 可能截断它，因此插件仍会发送这些习惯。',
  ],
  loadedFile: [
    'dsh loads that file, so the plugin no longer sends them. Export again after you change one.',
    'dsh 会加载该文件，因此插件不再发送这些习惯。修改之后请重新导出。',
  ],
  leftOut: [
    'Left out, and still sent by the plugin: {n global habit|global habits}.',
    '未写入、仍由插件发送：{n} 条全局习惯。',
  ],
})
