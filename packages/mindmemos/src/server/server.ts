import path from 'node:path'
import type { Options } from '../config.ts'
import { addFault, changeFault, isAddReply, isSearchReply, readSearch } from '../core/cli-output.ts'
import type { Fault, Hit, Outcome, QueuedTurn } from '../core/types.ts'
import { addArgs, deleteArgs, searchArgs, type SearchRequest, updateArgs } from './cli-args.ts'
import { runCli } from './cli-process.ts'
import { createReceipt } from './receipt.ts'

/** The CLI sends a request again after 30 s. An async add ends before that; a sync one is left to the CLI's own limit. */
export const ADD_TIMEOUT_MS = { async: 25_000, sync: 600_000 }
const CHANGE_TIMEOUT_MS = 15_000

/** The MindMemOS server, through its CLI. A call rejects only when its signal fires, or the disk fails. */
export interface Server {
  search(request: SearchRequest, timeoutMs: number, signal: AbortSignal): Promise<Outcome<Hit[]>>
  add(turn: QueuedTurn, signal: AbortSignal): Promise<Fault | undefined>
  delete(id: string, signal: AbortSignal): Promise<Fault | undefined>
  update(id: string, text: string, signal: AbortSignal): Promise<Fault | undefined>
  /** Call it once the turn has left the queue. */
  discardReceipt(): void
}

/** The server's memories do not say who spoke, so an agent's note says it in its text. */
const messagesToSend = ({ kind, messages }: QueuedTurn): QueuedTurn['messages'] =>
  messages.map(message =>
    kind === 'note' && message.role !== 'user'
      ? { ...message, content: `The agent's note: ${message.content}` }
      : message,
  )

export function createServer(options: Options, folder: string): Server {
  const receipt = createReceipt(path.join(folder, 'sender.receipt'))
  const { cli, addMode } = options
  return {
    search: async (request, timeoutMs, signal) =>
      readSearch(await runCli(cli, { args: searchArgs(request, options), timeoutMs, signal, isWhole: isSearchReply })),
    async add(turn, signal) {
      if (isAddReply(receipt.read(turn))) return undefined
      const call = {
        args: addArgs(turn, addMode),
        input: JSON.stringify(messagesToSend(turn)),
        timeoutMs: ADD_TIMEOUT_MS[addMode],
      }
      const run = await receipt.record(turn, output => runCli(cli, { ...call, output, signal }))
      const stdout = receipt.read(turn)
      if (isAddReply(stdout)) return undefined
      const fault = addFault({ ...run, stdout })
      if (fault) receipt.discard()
      return fault
    },
    discardReceipt: () => receipt.discard(),
    update: async (id, text, signal) =>
      changeFault(await runCli(cli, { args: updateArgs(id, text), timeoutMs: CHANGE_TIMEOUT_MS, signal })),
    delete: async (id, signal) =>
      changeFault(await runCli(cli, { args: deleteArgs(id), timeoutMs: CHANGE_TIMEOUT_MS, signal })),
  }
}
