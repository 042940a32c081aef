// What commands, bins and pages of every plugin say.
import { definePhrases } from './phrase.ts'

export const say = definePhrases({
  failed: ['{what} failed: {cause}', '{what}失败：{cause}'],
  verbLine: ['{usage}: {description}', '{usage}：{description}'],
  noVerb: ['{command} has no {word}', '{command} 没有子命令 {word}'],
  binOnly: [
    '{command} has no {word}; run `{line}` in a terminal',
    '{command} 没有子命令 {word}；请在终端运行 `{line}`',
  ],
  unknownVerb: ['unknown command {word}; see {bin} --help', '没有子命令 {word}；请查看 {bin} --help'],
  extraWords: ['{verb} did not expect {text}', '{verb} 不需要参数 {text}'],
  noFlag: ['{verb} has no flag {flag}', '{verb} 没有选项 {flag}'],
  flagNeedsValue: ['--{flag} needs a {value}', '--{flag} 后面需要一个值（{value}）'],
  notFolder: ['{place} is not a folder', '{place} 不是文件夹'],
  projectFlag: ['the project to work in (default: the current folder)', '要操作的项目（默认是当前文件夹）'],
  jsonFlag: ['print JSON', '输出 JSON'],
  agentShell: [
    `"{verb}" is refused inside an agent's shell: only the user does this, in their own terminal or with /{command}`,
    '智能体的 shell 中不能运行“{verb}”：只有用户可以在自己的终端里或用 /{command} 操作',
  ],
  unknownFolder: [
    'cannot tell which folder you are in; give paths in full, and the project as --project <folder>',
    '无法确定你所在的文件夹；请写完整路径，并用 --project <folder> 指定项目',
  ],
  move: [
    "move the {what} of a checkout's old path to its new one (default: this project)",
    '把旧路径下的{what}移到检出目录的新路径（默认是本项目）',
  ],
  moveUsage: [
    'write it as {command} move OLD_PATH [NEW_PATH], and quote a path with spaces',
    '请写成 {command} move 旧路径 [新路径]，带空格的路径要加引号',
  ],
  samePath: ['{place} is both the old and the new path', '旧路径和新路径都是 {place}'],
  badCall: ['the page sent bad input: {detail}', '页面发送的内容有误：{detail}'],
  readingPage: ['connecting the web page (the slash command still works)', '连接网页（斜杠命令仍可使用）'],
  writingPrompt: ['writing the prompt', '生成提示词'],
  checkingCall: ['checking a call', '检查工具调用'],
  preparingStep: ['preparing a step', '准备下一步'],
  checkingTurnEnd: ['checking the end of a turn', '检查本轮结尾'],
  readingEvent: ['reading an event', '读取会话事件'],
  readingHistory: ["reading the session's history", '读取会话历史'],
  readingFolder: ['reading the working folder', '读取工作目录'],
  readingMessage: ['reading a message', '读取消息'],
  readingResult: ['reading a tool result', '读取工具结果'],
  readingThumb: ['reading a thumb', '读取评价'],
  closingTurn: ['closing a turn', '结束本轮'],
  closingSession: ['closing a session', '关闭会话'],
  secretMasked: ['A secret in it was masked.', '其中的密钥或密码已被遮蔽。'],
  privateLeftOut: ['Its private text was left out.', '其中的私密内容未被保存。'],
  addingTool: ['adding the tool {name}', '注册工具 {name} '],
})
