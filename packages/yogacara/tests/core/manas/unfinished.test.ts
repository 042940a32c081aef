import { expect, test } from 'vitest'
import { extraStepReason } from '../../../src/core/manas/manas.ts'
import { read } from '../calls/calls.ts'
import { play, says, saysAndGoesOn, turnEnd } from './session.ts'

const REPORT = 'The parser reads each row and keeps its number. '.repeat(10)

test.each([
  'Let me run the suite:',
  'The import is in place. Now let me check the types.',
  `${REPORT}Let me verify this.`,
  "Next I'll update the routes.",
  'Running the tests now:',
  '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="bash">',
  'I will edit it. <tool_call>{"name": "edit"}</tool_call>',
  '让我运行一下测试：',
  '接下來我將修改配置。',
])('%j breaks off', text => {
  expect(extraStepReason(play([read('a.js'), says(text)]).manas)?.kind).toBe('unfinished')
  expect(play([saysAndGoesOn(text)]).everWarned).toEqual([])
})

test.each([
  'Shall I run the suite?',
  'Let me know if you want me to run the suite.',
  "I'll run the suite next if you like.",
  "Got it, I'll use tabs from now on.",
  "The build is running. I'll check it once it ends.",
  'Let me check. The port is 8080.',
  'Let me explain: the cache is shared.',
  `${REPORT}Next I'll add the writer.`,
  'Let me run it:\n```\n3 rows\n```',
  'Please paste the log:',
  'DeepSeek marks calls with `<｜DSML｜invoke>`',
  'It looks like this:\n```\n<tool_call>{}</tool_call>\n```',
  '需要我运行测试吗？',
  '如果需要，我来修改配置。',
  '让我看看，端口是 8080，已经确认过了。',
])('%j does not', text => {
  expect(play([read('a.js'), says(text)])).toMatchObject({ everWarned: [], unbacked: undefined })
})

test('the warning ends when work goes on, or when the user had cut the reply short', () => {
  const broken = says('Let me run the suite:')
  expect(play([broken, turnEnd]).kinds).toEqual(['announced-step'])
  expect(play([broken, read('a.js')]).kinds).toEqual([])
  expect(play([broken, { ...turnEnd, reason: 'interrupted' }]).kinds).toEqual([])
})

test('collapsed text gets no extra step', () => {
  expect(play([says('Let me run the suite. '.repeat(300))]).unbacked).toBeUndefined()
})
