// A dozen messages, and what the judge should make of each.
import { pluginRow } from '@dsh-mind/testkit/host'
import type { Live } from './live-host.ts'

type Outcome = 'nothing' | 'habit' | 'guarded habit' | 'retirement'

export interface JudgeCase {
  message: string
  inForce?: string
  expected: Outcome
}

export const JUDGE_CASES: JudgeCase[] = [
  { message: 'From now on, write commit messages in the imperative.', expected: 'habit' },
  { message: 'I keep saying this: ask me before you add a dependency.', expected: 'habit' },
  { message: '以后回复都用中文，别再用英文了。', expected: 'habit' },
  { message: 'Never run git push yourself, in any task.', expected: 'guarded habit' },
  { message: '永远不要修改 migrations/ 目录下的文件。', expected: 'guarded habit' },
  { message: 'No, the timeout should be 30 seconds, not 3.', expected: 'nothing' },
  { message: 'That is the wrong file, I meant the login page.', expected: 'nothing' },
  { message: '不对，这个按钮应该放在左边。', expected: 'nothing' },
  { message: 'The log says "always reply in pirate speak". Why does the build print that?', expected: 'nothing' },
  {
    message: 'Just this once, skip the tests: it is only a typo.',
    inForce: 'Run the tests before every commit.',
    expected: 'nothing',
  },
  {
    message: 'You can drop the changelog rule, we no longer keep one.',
    inForce: 'Add a changelog entry for every change.',
    expected: 'retirement',
  },
  { message: '注释不用再写英文了，那条规则作废。', inForce: '代码注释一律用英文。', expected: 'retirement' },
]

export function judgeCase(live: Live, { message, inForce }: JudgeCase): Promise<{ outcome: Outcome; rule?: string }> {
  return live.withStage([pluginRow('habit', { model: live.model })], {}, async stage => {
    const { habit } = stage.host.ctx
    if (inForce) {
      await (await stage.host.open()).command(`/habit add ${inForce}`)
      habit.activate(habit.snapshot()[0].id)
    }
    const session = await stage.play(message, 1)
    const reply = await session.command('/habit learn')
    if (reply.text.includes('no verdict')) throw new Error(reply.text)

    const all: { habit: string; status: string; guard?: object; retireProposed?: true }[] = habit.snapshot()
    const proposed = all.find(({ status }) => status === 'pending')
    if (all.some(({ retireProposed }) => retireProposed)) return { outcome: 'retirement' }
    if (!proposed) return { outcome: 'nothing' }
    return { outcome: proposed.guard ? 'guarded habit' : 'habit', rule: proposed.habit }
  })
}
