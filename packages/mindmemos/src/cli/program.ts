import fs from 'node:fs'
import { fromCallerFolder } from '@dsh-mind/shared/bin/caller-folder'
import { readProfileOptions } from '@dsh-mind/shared/bin/profile-options'
import { createLog } from '@dsh-mind/shared/host/log'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { Command, InvalidArgumentError } from 'commander'
import { Config } from '../config.ts'
import { checkupText, isHealthy, queueText, searchText, statusText } from '../core/reports.ts'
import { createEngine, type Engine } from '../app/engine.ts'
import type { Caller } from '../app/deps.ts'
import { type Actions, createActions } from '../app/actions.ts'

const ROW_ID = 'mindmemos-memory'
const SEND_WAIT_MS = 600_000
const NOTE_WAIT_MS = 30_000

interface Run {
  engine: Engine
  actions: Actions
  caller: Caller
  /** Prints `value` under `--json`, and else `text`. */
  print: (text: string, value: object) => void
}

function parseTopK(text: string): number {
  if (!/^(?:[1-9]\d?|100)$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 100.')
  return Number(text)
}

/** Not every system tells where the command was typed, which matters only when projects are kept apart. */
function projectFolder(given: string | undefined, isNeeded: boolean): string | undefined {
  try {
    const folder = fromCallerFolder(given)
    if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder
    throw new Error(`--project: ${folder} is not a folder`)
  } catch (error) {
    if (isNeeded || given !== undefined) throw error
    return undefined
  }
}

/** Waits for the outbox, which stops at its first failure, and reports what is left. */
async function sendAndReport({ engine, print }: Run, done: string, limitMs: number): Promise<boolean> {
  await engine.remote?.outbox.tasks.drain(limitMs)
  const queue = engine.file.turns.counts(Date.now())
  print(engine.remote ? `${done}. Queue: ${queueText(queue)}` : done, { queue })
  return queue.waiting + queue.parked === 0
}

export function createProgram(): Command {
  const program = new Command('dsh-mindmemos')
    .description('Show, search and steer the long-term memory of dsh')
    .option('--project <folder>', 'the project, for `scope: project` (default: the current folder)')
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true })

  /** `work` returns false for exit code 1. */
  async function withEngine(work: (run: Run) => boolean | void | Promise<boolean | void>): Promise<void> {
    const { project, json } = program.opts<{ project?: string; json?: boolean }>()
    const { options, source } = readProfileOptions(ROW_ID, Config)
    console.error('%s', `Using ${oneLine(source)}`)
    const cwd = projectFolder(project, options.scope === 'project')
    const engine = createEngine(options, createLog(ROW_ID))
    const print: Run['print'] = (text, value) => console.log('%s', json ? JSON.stringify(value) : text)
    try {
      if ((await work({ engine, actions: createActions(engine), caller: { cwd }, print })) === false)
        process.exitCode = 1
    } finally {
      await engine.close()
    }
  }

  program
    .command('status', { isDefault: true })
    .description('show the backend, the queue, the last error and the latest recall')
    .allowExcessArguments()
    .action((_options, { args: [unknown] }: Command) => {
      if (unknown) program.error(`error: unknown command '${oneLine(unknown)}'; see --help`)
      return withEngine(({ actions, print }) => {
        const status = actions.status()
        print(statusText(status), status)
        return status.store !== undefined
      })
    })

  program
    .command('search <words...>')
    .description('search memory, and show the ids of the hits')
    .option('--top-k <count>', 'how many hits at most (default: the topK option)', parseTopK)
    .action((words: string[], { topK }: { topK?: number }) =>
      withEngine(async ({ actions, caller, print }) => {
        const result = await actions.search(words.join(' '), caller, topK)
        print(searchText(result), result)
        return !result.fault
      }),
    )

  program
    .command('remember <words...>')
    .description('store a note as your own words')
    .action((words: string[]) =>
      withEngine(async run => {
        run.actions.remember(words.join(' '), run.caller)
        await sendAndReport(run, 'Remembered', NOTE_WAIT_MS)
      }),
    )

  program
    .command('forget <ids...>')
    .description('remove memories or parked turns')
    .action((ids: string[]) =>
      withEngine(async ({ actions, print }) => {
        await actions.forget(ids)
        print(`Forgot ${oneLine(ids.join(', '))}`, { forgotten: ids })
      }),
    )

  for (const [verb, paused] of [
    ['pause', true],
    ['resume', false],
  ] as const) {
    program
      .command(`${verb} <session>`)
      .description(`${paused ? 'stop' : 'go back to'} storing and searching for the session with this id`)
      .action((session: string) =>
        withEngine(({ engine, actions, print }) => {
          engine.file.checkWritable()
          actions.setPaused(session, paused)
          print(`${paused ? 'Paused' : 'Resumed'} session ${oneLine(session)}`, { session, paused })
        }),
      )
  }

  program
    .command('retry')
    .description('send the queue now, parked turns included')
    .action(() =>
      withEngine(run => sendAndReport(run, `Tried again, with ${run.actions.retry()} parked turn(s)`, SEND_WAIT_MS)),
    )

  program
    .command('push')
    .description('upload the turns kept under `backend: local`, and those over a week old')
    .action(() => withEngine(run => sendAndReport(run, `Released ${run.actions.push()} held turn(s)`, SEND_WAIT_MS)))

  program
    .command('doctor')
    .description('run a real search, and name the cause and the fix of a fault')
    .action(() =>
      withEngine(async ({ actions, print }) => {
        const checkup = await actions.doctor()
        print(checkupText(checkup), checkup)
        return isHealthy(checkup)
      }),
    )

  return program
}
