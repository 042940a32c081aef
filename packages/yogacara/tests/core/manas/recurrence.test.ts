import { expect, test } from 'vitest'
import { bash, edit, read } from '../calls/calls.ts'
import { message, play, repeat, says, turnEnd, word } from './session.ts'

const fixed = (report = 'The save button does not work', reply = 'Fixed it.') => [
  message(report),
  edit('save.js'),
  says(reply),
  turnEnd,
]

test.each([
  'Still not working.',
  "nope, it still doesn't save",
  'Same error.',
  "I'm still getting the 500",
  'That did not fix it',
  'The problem is back',
  'Nothing changed',
  'the button is still grey',
  'Why is it still failing?',
  'The save button does not work at all',
  'I see the exact same thing',
  'It keeps crashing',
  'why does it save twice still?',
  '还是不行',
  '還是無法儲存',
  '问题没有解决',
  '但是我试了一下还是报错',
  'まだ保存できません',
  '여전히 안 됩니다',
  'Всё ещё не работает',
  'Sigue sin funcionar',
  'Continua dando erro',
  'Ça ne marche toujours pas',
  'Geht immer noch nicht',
])('%j after a fix is the same fault again', text => {
  expect(play([...fixed(), message(text)]).warnings.view).toBe(
    `after your fix the user reports the fault again: "${text}"`,
  )
  expect(play([message(text)]).everWarned).toEqual([])
})

test.each([
  'Thanks, it works. Now the export is broken.',
  "I still don't understand why it happened",
  'We still need a test for it',
  'Is the old endpoint still used?',
  'If it still fails, add a retry',
  'Fix the same bug in load.js',
  'Good, loading still works',
  'Still no errors after an hour',
  "What's still missing from the plan?",
  'Great. The footer still has the old logo',
  'The load button does not work too',
  '还有一个问题。切换之后按钮仍然是灰的',
  '我还是没懂为什么',
  '用 map 还是不用？',
  '还是先写文档吧',
  '<private>it still fails</private>',
])('%j is not', text => {
  expect(play([...fixed(), message(text)]).everWarned).toEqual([])
})

test('the same error pasted again counts, and another error does not', () => {
  const error = (line, name) => `save.js:${line} Uncaught ReferenceError: ${name} is not defined`
  const earlier = fixed(`I get this: ${error(12, 'theCurrentDraftDocument')}`)
  expect(play([...earlier, message(error(14, 'theCurrentDraftDocument'))]).kinds).toEqual(['fault-again'])
  expect(play([...earlier, message(error(14, 'user'))]).kinds).toEqual([])
})

test('it needs a fix, and a recent one', () => {
  const again = message('It still crashes')
  expect(play([message('It crashes'), read('a.js'), says('Which browser?'), turnEnd, again]).kinds).toEqual([])
  expect(play([...fixed('It crashes', 'I added some logging. Try it.'), again]).kinds).toEqual([])
  const talk = [message('How do I open it?'), says('With the menu.'), turnEnd]
  expect(play([...fixed(), ...talk, ...talk, again]).kinds).toEqual(['fault-again'])
  expect(play([...fixed(), ...talk, ...talk, ...talk, again]).kinds).toEqual([])
  const restarted = [message('It crashes'), bash('pm2 restart shop'), says('Restarted. Try again.'), turnEnd]
  expect(play([...restarted, again]).kinds).toEqual(['fault-again'])
})

test.each([
  ['It is still overlapping', ['fault-again']],
  ['still there', ['fault-again']],
  ['还是偏的', ['fault-again']],
  ['The footer still has the old logo', []],
  ['还是换个颜色吧', []],
])('after a request with no word for a fault, %j', (text, kinds) => {
  expect(play([...fixed('The menu covers the text', 'Made it narrower.'), message(text)]).kinds).toEqual(kinds)
})

test('it stands while the agent starts, and not for the rest of a long turn', () => {
  const events = [...fixed(), message('Same error'), bash('node save.js')]
  expect(play(events).kinds).toEqual(['fault-again'])
  expect(play([...events, ...repeat(8, index => read(word(index)))]).kinds).toEqual([])
  expect(play([...events, turnEnd, message('That did it')]).kinds).toEqual([])
})
