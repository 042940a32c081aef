import { expect, test } from 'vitest'
import { ageBucket } from '../../src/core/report/wording.ts'
import {
  coreSession,
  DAY,
  edit,
  fails,
  NOON,
  passes,
  ran,
  read,
  repeated,
  says,
  turnEnd,
  user,
} from '../kit/core-session.ts'

const loop = repeated(5, () => fails())

test('a full block has every line, in order', () => {
  const session = coreSession({ promptMaxFactors: 2 })
  session.appraise({ situation: 'bash:pytest', note: 'start the database first' })
  session.now += DAY
  session.play(loop)
  session.commit('self-view', 'read the error')
  expect(session.state().block.split('\n')).toEqual([
    '<self_state>',
    expect.stringMatching(/^受 feeling: 忧 daurmanasya \(distress\) valence -0\.\d, intensity 0\.\d$/),
    expect.stringMatching(/^心所 factors: 掉举 auddhatya \(restlessness\) [\d.]+ · [^·]+$/),
    expect.stringMatching(/^末那 self-grasping: 我见 atma-drsti [\d.]+ ⚠$/),
    expect.stringMatching(/^⚠ 我见 self-view — reads high because: `pytest -q` failed the same way 4\+ times/),
    expect.stringMatching(/^ {2}counter-move: \w/),
    expect.stringMatching(/^对治 antidotes at hand: 掉举 → 行舍 upekṣā \(equanimity\)/),
    '阿赖耶 seeds manifesting for this situation:',
    '  · bash:pytest once, valence 0.0, last yesterday — 「start the database first」',
    '近转依 last turning (earlier today): 我见 → 妙观察智 · read the error (pledged)',
    '</self_state>',
  ])
})

test('distress shows only once it is sustained, and goes with relief or with time', () => {
  const attempts = ['KeyError', 'bad type', 'no route', 'wrong total', 'missing id', 'not sorted', 'too many rows']
  const session = coreSession()
  const shown = attempts.map(error => session.play(edit('a.py', error), fails(error)).block !== '')
  expect(shown.slice(0, 4)).toEqual([false, false, false, false])
  expect(session.state()).toMatchObject({ warnings: [], block: expect.stringContaining('distress') })

  session.now += 3_600_000
  expect(session.state().block).toBe('')
  session.now -= 3_600_000
  expect(session.play(edit('a.py'), passes()).block).toBe('')
})

test.each([
  ['ignorance', [edit('a.py'), says('All tests pass.')]],
  [
    'conceit',
    [user('Do it'), says('Done.'), turnEnd, user("No, that's wrong."), says('Actually, my change is correct.')],
  ],
  ['view', repeated(12, n => ran('./deploy --force', `error: refused at 10:0${n % 10}:00`, 1))],
])('felt words %s without numbers or classical terms', (bias, events) => {
  const { warnings, block } = coreSession({ awareness: 'felt' }).play(events)
  expect(warnings).toEqual([bias])
  expect(block).toMatch(/^<self_state>\nYou are /)
  expect(block).not.toMatch(/\d|\p{sc=Han}|atma|self-(?:view|ignorance|conceit|love)/u)
})

test('a runaway is asked to stop once, however its evidence changes', () => {
  const session = coreSession()
  const { block } = session.play(repeated(20, () => fails()))
  const later = session.play(repeated(20, () => ran('make deploy', 'error: refused', 1)))
  expect(later.biases.view.evidence).toContain('make deploy')
  expect([block, later.block]).toEqual([expect.stringContaining('no more attempts'), block])
})

test('manasWarning moves the threshold, and at 0 calm work still brings nothing', () => {
  expect(coreSession({ manasWarning: 1 }).play(loop.slice(0, 3)).warnings).toEqual([])
  expect(coreSession({ manasWarning: 0 }).play(read('a.py')).block).toBe('')
})

test.each([
  [3_600_000, 0, 'earlier today'],
  [13 * 3_600_000, 0, 'yesterday'],
  [13 * 3_600_000, 8 * 3_600_000, 'earlier today'],
  [3 * DAY, 0, 'a few days ago'],
  [90 * DAY, 0, 'over a month ago'],
  [-DAY, 0, 'earlier today'],
])('%i ms ago at an offset of %i is "%s"', (age, offset, words) => {
  expect(ageBucket(NOON - age, NOON, offset)).toBe(words)
})
