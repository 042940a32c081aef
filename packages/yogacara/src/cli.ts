#!/usr/bin/env node
import { runBin } from '@dsh-mind/shared/bin/run'
import { Command } from 'commander'
import { replayFiles } from './cli/replay.ts'

const program = new Command('dsh-yogacara').description('Looks at dsh sessions as the yogacara plugin does.')

program
  .command('replay')
  .description('print the timeline of past sessions; nothing is stored')
  .argument('<file...>', 'session logs (.jsonl or .jsonl.zstd), found under $DSH_HOME/sessions')
  .option('--json', 'print one line of JSON for each file')
  .action(replayFiles)

await runBin(program.name(), () => program.parseAsync())
