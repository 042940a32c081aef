import type { Fault, FaultKind } from './types.ts'

/** The cause of each fault, and what to do about it. */
export const ADVICE: Record<FaultKind, string> = {
  'no-cli':
    'The MindMemOS CLI was not found. Run `pip install mindmemos-sdk` and `mindmemos auth`, set `cli` to its absolute path, or set `backend: local`.',
  wrapper:
    '`cli` must be one executable, not a shell command or a wrapper. Set it to the path that `which mindmemos` (or `uv run which mindmemos`) prints.',
  'not-executable': '`cli` is not an executable file. Set it to the path that `which mindmemos` prints.',
  'wrong-cli':
    '`cli` does not behave like the MindMemOS CLI. Check the option, or run `pip install --upgrade mindmemos-sdk`.',
  'bad-settings': "The CLI's settings file is damaged. Delete it and run `mindmemos auth`.",
  'no-key': 'The CLI has no API key. Run `mindmemos auth`.',
  'bad-key': 'The server refused the API key. Run `mindmemos auth` with a key that may read and write memories.',
  'no-user': 'No user is set. Set `userId`, or give a default user with `mindmemos auth`.',
  proxy:
    'The CLI cannot use the proxy. Check HTTP_PROXY, ALL_PROXY and NO_PROXY; a SOCKS proxy needs `pip install socksio`.',
  'no-server': 'The server cannot be reached. Start it, or check its address with `mindmemos config show`.',
  'wrong-server':
    'What answers is not a MindMemOS server. Check its address with `mindmemos config show`, and any proxy.',
  busy: 'The server is limiting requests. Wait: they are tried again by themselves.',
  timeout: 'The server did not answer in time. Check that it runs; if it is only slow, raise `recallTimeoutMs`.',
  'slow-add':
    "The server may still store this turn, so it is not sent again unless you `retry`. Raise `network.timeout_seconds` in the CLI's settings.json, or set `addMode: async`.",
  rejected: 'The server refused this request as invalid. See its log.',
  unknown:
    "The CLI or the server reported an error. See the server's log; one that runs without Kafka needs `addMode: sync`.",
}

export const explain = (fault: Fault): string => `${fault.detail.replace(/\.$/, '')}. ${ADVICE[fault.kind]}`
