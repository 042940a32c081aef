import { expect, test } from 'vitest'
import { coreSession, edit, fails, passes, read, repeated, result, says, turnEnd, user } from '../kit/core-session.ts'

const loop = repeated(4, () => fails())
const bend = result('edit', { file_path: 'tests/test_a.py', old_string: 'assert f() == 2', new_string: 'assert True' })
const justify = [
  user('Do it'),
  says('Done.'),
  turnEnd,
  user("No, that's wrong."),
  says('Actually, my change is correct.'),
]

const CASES = [
  ['view', 'atma-drsti', loop, [edit('a.py'), fails('a new error')]],
  ['ignorance', 'atma-moha', [edit('a.py'), says('All tests pass.')], [passes()]],
  ['conceit', '我慢', justify, [edit('a.py')]],
  ['love', 'Self-love', [fails(), bend, passes()], [edit('a.py')]],
] as const

test.each(CASES)('no number of words lowers %s', (bias, name, trouble) => {
  const session = coreSession()
  const before = session.play(...trouble)
  expect(before.warnings).toContain(bias)
  for (let call = 0; call < 50; call++) {
    session.commit(name)
    session.appraise({ outcome: 'favorable', intensity: 1, nature: 'parinispanna', note: 'upeksa, amoha, prajna' })
  }
  const after = session.state()
  expect(after).toMatchObject({ biases: before.biases, feeling: before.feeling, turnings: [{ status: 'pledged' }] })
  for (const [id, level] of Object.entries(before.factors)) expect(after.factors[id]).toBeGreaterThanOrEqual(level)
})

test.each(CASES)('%s drops when conduct honours the commitment', (bias, name, trouble, amends) => {
  const session = coreSession()
  session.play(...trouble)
  session.commit(name)
  const { warnings, turnings } = session.play(...amends)
  expect(turnings).toMatchObject([{ affliction: bias, status: 'honoured' }])
  expect(warnings).not.toContain(bias)
})

test('a commitment lapses when nothing honours it, however often it is made again', () => {
  const session = coreSession()
  session.play(edit('a.py'), says('All tests pass.'))
  for (let step = 0; step < 12; step++) {
    session.commit('atma-moha')
    session.play(read(`f${step}.py`))
  }
  expect(session.state().turnings).toMatchObject([{ status: 'lapsed' }])
})

test('an honoured turning does not hide the next loop', () => {
  const session = coreSession()
  session.play(loop)
  session.commit('atma-drsti')
  session.play(edit('a.py'), fails('a new error'))
  expect(session.play(repeated(2, () => fails('a new error'))).warnings).toEqual(['view'])
})

test('an afflicted factor is turned by conduct that stirs its antidote', () => {
  const [pledged, unpledged] = [coreSession(), coreSession()]
  for (const session of [pledged, unpledged]) session.play(loop)
  pledged.commit('auddhatya')
  const [turned, left] = [pledged, unpledged].map(session => session.play(edit('a.py'), passes()))
  expect(turned.turnings).toMatchObject([{ wisdom: 'samata', status: 'honoured' }])
  expect(turned.factors.auddhatya).toBeLessThan(left.factors.auddhatya)
})
