import { render } from '@dsh-mind/shared/messages/phrase'
import { expect, test } from 'vitest'
import { CAUSE_KINDS, finding, toReading } from '../../src/core/manas/causes.ts'
import { counterMoveText, evidenceText } from '../../src/messages/causes.ts'
import { practiceIn } from '../../src/messages/practices.ts'
import { coreSession, fails, repeated } from '../kit/core-session.ts'

const values = { call: '①', other: '②', file: '③', quote: '④', name: '⑤', times: 3 }
const slotsIn = text => text.match(/[①-⑤]/g)?.sort((a, b) => a.localeCompare(b))

test.for(CAUSE_KINDS)('%s has the same facts in Chinese, and no English', kind => {
  const reading = toReading(finding(0.6, kind, values))
  const chinese = render(evidenceText(reading), 'zh')
  expect(render(evidenceText(reading), 'en')).toBe(reading.evidence)
  expect(slotsIn(chinese)).toEqual(slotsIn(reading.evidence))
  expect(chinese.includes('3 次') && !chinese.includes('3 次以上')).toBe(reading.evidence.includes('3 times'))
  expect(chinese + render(counterMoveText(reading) ?? '', 'zh')).not.toMatch(/[a-z{}]/i)
})

test("our words are translated, and a test's own name is not", () => {
  const chinese = (kind, name) => render(evidenceText(toReading(finding(0.6, kind, { name, times: 5 }))), 'zh')
  expect(chinese('blocked-goal', 'pushing')).toMatch(/^推送.*4 次以上/)
  expect(chinese('blocked-goal', 'reaching localhost:3000')).toMatch(/^访问 localhost:3000 /)
  expect(chinese('failing-test', 'build')).toMatch(/^`build`/)
})

test.each(['atma-drsti', 'atma-mana', 'auddhatya'])('the practice that we give against %s has Chinese', affliction => {
  const session = coreSession()
  session.play(repeated(4, () => fails()))
  session.commit(affliction)
  expect(practiceIn(session.state().turnings[0].practice, 'zh')).toMatch(/^[^a-z]+$/)
  expect(practiceIn('read the log', 'zh')).toBe('read the log')
})
