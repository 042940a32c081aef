import type { Options } from '../config.ts'
import { addFault, deleteFault, isAddReply, isSearchReply, readSearch } from '../core/cli-output.ts'
import type { Fault, Hit, Outcome, QueuedTurn } from '../core/types.ts'
import { addArgs, deleteArgs, searchArgs, type SearchRequest } from './cli-args.ts'
import { runCli } from './cli-process.ts'
import type { Receipt } from './receipt.ts'

/** The CLI sends the same request again after 30 s. An async add ends before that; a sync one may need longer. */
export const ADD_TIMEOUT_MS = { async: 25_000, sync: 120_000 }
const DELETE_TIMEOUT_MS = 15_000

/** The MindMemOS server, through its CLI. A call rejects only when its signal fires, or the disk fails. */
export interface Server {
  search(request: SearchRequest, timeoutMs: number, signal: AbortSignal): Promise<Outcome<Hit[]>>
  add(turn: QueuedTurn, signal: AbortSignal): Promise<Fault | undefined>
  delete(id: string, signal: AbortSignal): Promise<Fault | undefined>
}

export function createServer(options: Options, receipt: Receipt): Server {
  const { cli, addMode } = options
  return {
    search: async (request, timeoutMs, signal) =>
      readSearch(await runCli(cli, { args: searchArgs(request, options), timeoutMs, signal, isWhole: isSearchReply })),
    async add(turn, signal) {
      if (isAddReply(receipt.read(turn))) return undefined
      const call = {
        args: addArgs(turn, addMode),
        input: JSON.stringify(turn.messages),
        timeoutMs: ADD_TIMEOUT_MS[addMode],
      }
      const run = await receipt.record(turn, output => runCli(cli, { ...call, output, signal }))
      const stdout = receipt.read(turn)
      if (isAddReply(stdout)) return undefined
      const fault = addFault({ ...run, stdout })
      if (fault) receipt.discard()
      return fault
    },
    delete: async (id, signal) =>
      deleteFault(await runCli(cli, { args: deleteArgs(id), timeoutMs: DELETE_TIMEOUT_MS, signal })),
  }
}
