// The cause of each fault of the CLI, and what to do about it.
import { definePhrases } from '@dsh-mind/shared/messages/phrase'

export const advice = definePhrases({
  'no-cli': [
    'The MindMemOS CLI was not found. Run `pip install mindmemos-sdk` and `mindmemos auth`, or set `cli` to its absolute path, or set `backend: local`.',
    '找不到 MindMemOS 命令行工具。请运行 `pip install mindmemos-sdk` 和 `mindmemos auth`，或把 `cli` 设为它的绝对路径，或改用 `backend: local`。',
  ],
  wrapper: [
    '`cli` must be one executable, not a shell command or a wrapper. Set it to the path that `which mindmemos` (or `uv run which mindmemos`) prints.',
    '`cli` 必须是单个可执行文件，不能是 shell 命令或包装命令。请把它设为 `which mindmemos`（或 `uv run which mindmemos`）输出的路径。',
  ],
  'not-executable': [
    '`cli` is not an executable file. Set it to the path that `which mindmemos` prints.',
    '`cli` 不是可执行文件。请把它设为 `which mindmemos` 输出的路径。',
  ],
  'wrong-cli': [
    '`cli` does not behave like the MindMemOS CLI. Check the option, or run `pip install --upgrade mindmemos-sdk`.',
    '`cli` 的行为不像 MindMemOS 命令行工具。请检查该选项，或运行 `pip install --upgrade mindmemos-sdk`。',
  ],
  'bad-settings': [
    "The CLI's settings file is damaged. Delete {settings} and run `mindmemos auth`.",
    '命令行工具的设置文件已损坏。请删除 {settings}，再运行 `mindmemos auth`。',
  ],
  'no-key': ['The CLI has no API key. Run `mindmemos auth`.', '命令行工具没有 API 密钥。请运行 `mindmemos auth`。'],
  'bad-key': [
    'The server refused the API key. Run `mindmemos auth` with a key that may read and write memories.',
    '服务器拒绝了 API 密钥。请用可读写记忆的密钥运行 `mindmemos auth`。',
  ],
  'no-user': [
    'No user is set. Set `userId`, or give a default user with `mindmemos auth`.',
    '尚未设置用户。请设置 `userId`，或用 `mindmemos auth` 指定默认用户。',
  ],
  proxy: [
    'The CLI cannot use the proxy. Check HTTP_PROXY, ALL_PROXY and NO_PROXY; a SOCKS proxy needs `pip install socksio`.',
    '命令行工具无法使用代理。请检查 HTTP_PROXY、ALL_PROXY 和 NO_PROXY；SOCKS 代理需要 `pip install socksio`。',
  ],
  'no-server': [
    'The server cannot be reached. Start it, or check its address in {settings}.',
    '无法连接服务器。请启动它，或检查 {settings} 中的地址。',
  ],
  'wrong-server': [
    'What answers is not a MindMemOS server. Check its address in {settings}, and any proxy.',
    '应答的不是 MindMemOS 服务器。请检查 {settings} 中的地址，并检查代理。',
  ],
  busy: [
    'The server is limiting requests. Wait: they are tried again by themselves.',
    '服务器正在限流。请稍候，请求会自动重试。',
  ],
  timeout: [
    'The server did not answer in time. Check that it runs; if it is only slow, raise `recallTimeoutMs`.',
    '服务器没有及时应答。请确认它在运行；如果只是较慢，请调大 `recallTimeoutMs`。',
  ],
  'slow-add': [
    'The server may still store this turn, so it is not sent again unless you `retry`. Raise `network.timeout_seconds` in {settings}, or set `addMode: async`.',
    '服务器可能仍会保存这一轮，因此除非你 `retry`，否则不再重发。请调大 {settings} 中的 `network.timeout_seconds`，或设置 `addMode: async`。',
  ],
  rejected: ['The server refused this request as invalid. See its log.', '服务器认为该请求无效。请查看服务器日志。'],
  unknown: [
    "The CLI or the server reported an error. See the server's log; one that runs without Kafka needs `addMode: sync`.",
    '命令行工具或服务器报错。请查看服务器日志；未启用 Kafka 的服务器需要 `addMode: sync`。',
  ],
  whereToSet: [
    'In {file}, the line is `{line}`, under `- id: mindmemos-memory` and its `config:`.',
    '请在 {file} 中 `- id: mindmemos-memory` 的 `config:` 下写入 `{line}`。',
  ],
})
