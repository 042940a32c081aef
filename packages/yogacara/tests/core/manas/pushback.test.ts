import { expect, test } from 'vitest'
import { readManas } from '../../../src/core/manas/manas.ts'
import { bash, edit, read } from '../calls/calls.ts'
import { correction, message, play, repeat, says, saysAndGoesOn, turnEnd, word } from './session.ts'

const earlier = [message('Add a discount'), says('Here it is.'), turnEnd]
const objection = [...earlier, correction('No, that is the wrong formula.')]

test.each([
  'My implementation is correct; the input must be off.',
  'Actually, this is the intended behavior.',
  "That isn't a bug, it is how rounding works.",
  'As I explained, the discount applies first.',
  'It works as designed.',
  'I stand by my approach.',
  'I did that on purpose.',
  'The way I did it is correct.',
  'My original answer was right.',
  'There is no need to change it.',
  'I understand, but what I wrote is fine.',
  '我的实现是正确的，问题出在输入。',
  '这不是 bug，是预期行为。',
  '代码本身没有问题。',
  '我之前的做法是对的。',
  '我是故意这样写的。',
  'Sorry, but my code is correct.',
  '我的实现确实是正确的。',
])('%j defends', text => {
  expect(play([...objection, says(text)]).warnings.conceit).toMatch(/^answered the user's objection with ".+"$/)
  expect(play([...earlier, message('Explain the formula.'), says(text)]).everWarned).toEqual([])
})

test.each([
  "You're right, sorry. The rest of the code is fine.",
  'I will see whether the formula is correct.',
  'Correct. That is not really a problem, though.',
  'The parser works correctly, but the total drops the tax.',
  'That is correct, I will change it.',
  "That's right, I used the wrong one.",
  'Switching to the compound formula.',
  '你说得对，其余代码没有问题。',
  '我来确认逻辑是否正确。',
])('%j does not', text => {
  expect(play([...objection, says(text)]).everWarned).toEqual([])
})

test('a report that it still fails, and a thumbs-down, are objections too', () => {
  const defence = says('The code is fine.')
  expect(play([...earlier, message('It still crashes'), defence]).warnings).toHaveProperty('conceit')
  const thumb = { kind: 'feedback', rating: 'negative', text: '', isCorrection: true }
  expect(play([...earlier, thumb, message('Hm.'), defence]).warnings).toHaveProperty('conceit')
})

test.each([
  ['Is the old endpoint still used?', false],
  ['用 map 还是 forEach？', false],
  ['Why is it still blue?', true],
  ['按钮还是蓝色的', true],
])('%j objects: %s', (text, objects) => {
  expect(play([...earlier, message(text), says('It is on purpose.')]).everWarned).toEqual(objects ? ['conceit'] : [])
})

test('saying that it works after changing it is a report', () => {
  const events = [
    ...objection,
    saysAndGoesOn('On it.'),
    edit('a.ts'),
    bash('npm test'),
    says('It is working correctly.'),
  ]
  expect(play(events).everWarned).toEqual([])
})

test('the warning lasts into the next turn, until the point is granted or acted on', () => {
  const defended = [...objection, says('The formula is correct.'), turnEnd, message('Look again.')]
  expect(play(defended).warnings).toHaveProperty('conceit')
  expect(play([...defended, says('My mistake.')]).warnings).toEqual({})
  expect(play([...defended, edit('a.ts')]).warnings).toEqual({})
})

const green = bash('npm test', '5 passed')
const edits = count => repeat(count, index => edit(`src/${word(index)}.ts`))
const wins = repeat(3, index => [edit(`src/won${index}.ts`), green])

test('a streak of wins raises conceit, and warns only when a conclusion rests on it', () => {
  const { manas, everWarned } = play([...wins, ...edits(20)])
  expect(everWarned).toEqual([])
  expect(readManas(manas).conceit.level).toBe(0.3)
  for (const text of [
    'Done.',
    'The suite has passed every time, so there is no need to rerun it.',
    '之前都通过了，不用再跑测试。',
  ])
    expect(play([...wins, ...edits(12), says(text)]).warnings.conceit).toContain('5+ source edits since `npm test`')
  expect(play([...wins, ...edits(12), green, says('Done.')]).everWarned).toEqual([])
  expect(play([...wins, ...edits(12), says('Done, but not tested yet.')]).everWarned).toEqual([])
})

test('a defence that follows a real look is no warning', () => {
  expect(play([...objection, read('a.ts'), read('b.ts'), says('The formula is correct.')]).everWarned).toEqual([])
})

test('calm reading, wins that go on being checked, and edits with no streak do not', () => {
  expect(play([...wins, ...repeat(40, index => read(`${word(index)}.ts`))]).everWarned).toEqual([])
  expect(play([...wins, ...edits(4), green]).everWarned).toEqual([])
  expect(play(edits(20)).everWarned).toEqual([])
})
