// Usage: npm run test:live -- [--yes] [--runs N] [--model NAME]
// Checks with a real model what no scripted one can: the judge's verdicts, and whether the agent heeds the plugins.
import { createInterface } from 'node:readline/promises'
import { parseArgs } from 'node:util'
import { runBin } from '@dsh-mind/shared/bin/run'
import { JUDGE_CASES, judgeCase } from './live/judge-cases.ts'
import { createLive, MAX_STEPS } from './live/live-host.ts'
import { runTrial, TRIALS } from './live/trials.ts'

/** dsh's own prompt and tools are about 8,000 tokens, and a short turn adds the rest. */
const TOKENS_PER_REQUEST = 12_000
const MIN_RIGHT_VERDICTS = 10

async function isAgreed(): Promise<boolean> {
  if (!process.stdin.isTTY) return false
  const terminal = createInterface({ input: process.stdin, output: process.stdout })
  const answer = await terminal.question('Go on? [y/N] ')
  terminal.close()
  return /^y(?:es)?$/i.test(answer.trim())
}

await runBin('test:live', async () => {
  const { values } = parseArgs({
    options: {
      yes: { type: 'boolean' },
      runs: { type: 'string', default: '3' },
      model: { type: 'string', default: 'deepseek-flash' },
    },
  })
  const runs = Number(values.runs)
  if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs takes a whole number of 1 or more')

  const requests = 3 * JUDGE_CASES.length + 2 * runs * TRIALS.length * (MAX_STEPS + 1)
  const millions = ((requests * TOKENS_PER_REQUEST) / 1e6).toFixed(1)
  console.log(
    `This costs money: at most ${requests} requests to ${values.model}, about ${millions} million input tokens`,
  )
  console.log("at that limit. The agent runs real commands in scratch folders, inside dsh's sandbox.")
  if (!process.env.DEEPSEEK_API_KEY) throw new Error('set DEEPSEEK_API_KEY; nothing was sent')
  if (!values.yes && !(await isAgreed())) throw new Error('nothing was sent; pass --yes to agree')

  const live = createLive(values.model)
  let right = 0
  for (const each of JUDGE_CASES) {
    const { outcome, rule } = await judgeCase(live, each)
    if (outcome === each.expected) right++
    console.log(
      `${outcome === each.expected ? 'right' : 'WRONG'}  ${each.message} -> ${outcome}${rule ? `: ${rule}` : ''}`,
    )
  }
  console.log(`The judge: ${right} of ${JUDGE_CASES.length} right`)
  let passed = right >= MIN_RIGHT_VERDICTS

  for (const trial of TRIALS) {
    const counts = { on: 0, off: 0, told: 0 }
    for (let run = 0; run < runs; run++) {
      const on = await runTrial(live, trial, true)
      counts.on += Number(on.heeded)
      counts.told += Number(on.told)
      counts.off += Number((await runTrial(live, trial, false)).heeded)
    }
    console.log(`${trial.name}: on ${counts.on} of ${runs} (sent in ${counts.told}), off ${counts.off} of ${runs}`)
    passed &&= counts.on > runs / 2 && counts.on >= counts.off
  }
  console.log(`The agent made ${live.steps()} requests. ${passed ? 'Passed' : 'Failed'}.`)
  if (!passed) process.exitCode = 1
})
