import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readAct } from '../../../src/core/calls/read-act.ts'
import { situationOfCall } from '../../../src/core/calls/situation.ts'
import { readManas } from '../../../src/core/manas/manas.ts'
import { observeManas } from '../../../src/core/manas/observe.ts'
import { actOf, bash, call, edit, read, write } from '../calls/calls.ts'
import { correction, play, repeat, says, turnEnd, word } from './session.ts'

const PIECES = [
  'pytest,npm,run,test,cd,sed,-i,cat,bash,-c,sudo,docker,exec,python,-m,git,stash,rm,a.py,t.test.js,文.md,__proto__',
  '&&,||,|,;,&,(,),{,},$(,`,",\',<<EOF,EOF,>,\n,\\,\ud800,\u001b[2J',
  '1 failed,2 passed,Error: x,All tests pass.,Done,It works as designed.,测试通过,s/1/2/,⚠',
].flatMap(group => group.split(','))
const text = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string()), { maxLength: 14 })
  .map(words => words.join(' '))
const toolName = fc.constantFrom(
  'bash',
  'read',
  'edit',
  'write',
  'grep',
  'skill',
  'str_replace_editor',
  'subagent',
  'x',
)
const argumentName = fc.constantFrom(
  'command',
  'file_path',
  'content',
  'old_string',
  'offset',
  'limit',
  'view_range',
  'name',
)
const toolEvent = fc.oneof(
  fc.tuple(text, text, fc.constantFrom(0, 1, 124)).map(parts => bash(...parts)),
  fc.tuple(toolName, fc.dictionary(argumentName, fc.oneof(text, fc.jsonValue())), text).map(parts => call(...parts)),
)
const anyEvent = fc.oneof(toolEvent, toolEvent, text.map(says), text.map(correction), fc.constant(turnEnd))

const isOneLine = line => line.isWellFormed() && !/\p{Cc}/u.test(line) && line.length <= 500

test('any call gives a short, well-formed act whose key was known beforehand', async () => {
  const property = fc.property(toolEvent, event => {
    const act = actOf(event)
    expect([act.situation, act.label, act.error ?? '', ...act.reads].filter(line => !isOneLine(line))).toEqual([])
    expect(act.situation).toBe(situationOfCall(event.name, event.call))
  })
  await fc.assert(property, { seed: 3, numRuns: 1000 })
})

test('levels stay in range, and a state that was saved and loaded goes on alike', async () => {
  const events = fc.array(anyEvent, { maxLength: 25, size: 'max' })
  const property = fc.property(events, events, (before, after) => {
    const { memory, manas } = JSON.parse(JSON.stringify(play(before)))
    for (const event of after as any[]) {
      const act = event.kind === 'tool' ? readAct(memory, event) : undefined
      observeManas(manas, event, { act, isCorrection: event.isCorrection })
    }
    const readings = readManas(manas)
    expect(readings).toEqual(readManas(play([...before, ...after]).manas))
    for (const { level, evidence } of Object.values(readings)) {
      expect(level >= 0 && level <= 1 && isOneLine(evidence) && level > 0 === (evidence !== '')).toBe(true)
    }
  })
  await fc.assert(property, { seed: 4, numRuns: 200 })
})

test('the state is no larger after 10,000 steps than after 1,000', () => {
  const round = index => {
    const name = word(10_000 + index)
    return [
      read(`${name}.test.js`, name, { offset: index * 3, limit: 1 }),
      write(`${name}.py`, `open('${name}.js', 'w').write(open('a.js').read().replace(a, b))`),
      edit(`src/${name}.js`),
      bash(`python test_${name}.py`, `KeyError: ${name} is not among the known keys`, 1),
      bash('npm test', '', 0, { job: { id: name, running: true } }),
    ]
  }
  const sizeAfter = rounds => {
    const { memory, manas } = play(repeat(rounds, round))
    return JSON.stringify([memory, manas]).length
  }
  expect(sizeAfter(2000)).toBeLessThan(1.05 * sizeAfter(200))
})

test.each([
  ' ',
  'a',
  '1',
  '(',
  '$(',
  '"',
  '\n',
  'a.',
  '/',
  '= ',
  'a|',
  'sudo ',
  '{ ',
  'if a; then ',
  'tests ',
  '测试',
  'open(',
  'Error: ',
])('a megabyte of %j is read by its ends', unit => {
  const huge = unit.repeat(2 ** 20 / unit.length)
  const calls = [
    bash(huge, huge, 1),
    bash(`python ${huge}`, huge),
    bash(`sed -i 's/${huge}/' a.py`),
    write(huge, huge),
    edit('a.test.js', huge, huge),
  ]
  const { memory, manas } = play([
    ...calls,
    call(huge, { pattern: huge }, huge, { isError: true }),
    correction(huge),
    says(huge),
  ])
  expect(JSON.stringify([memory, manas]).length).toBeLessThan(10_000)
})
