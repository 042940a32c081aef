// A plugin and a bin, from one small table.
import { runVerbBin } from '../../src/bin/verb-bin.ts'
import { registerVerbs } from '../../src/host/verb-command.ts'

const table = {
  command: 'probe',
  bin: 'dsh-probe',
  description: 'A probe',
  defaultVerb: 'where',
  json: true,
  verbs: [
    { name: 'where', description: 'name the folder', run: (_input, _deps, origin) => origin.folder() },
    {
      name: 'echo',
      usage: '<words>',
      description: 'say them',
      flags: { 'top-k': { description: 'how many', value: 'count' } },
      run: async ({ words, flags }) => ({
        text: `${words.join('|')} ${flags['top-k']}`,
        json: { words },
        failed: !flags['top-k'],
      }),
    },
    { name: 'wipe', description: 'wipe', only: 'bin', userOnly: true, run: () => 'wiped' },
  ],
}

export const apply = ctx => registerVerbs(ctx, table, {})

if (process.env.PROBE_AS_BIN) await runVerbBin(table, () => ({ deps: {} }))
