import { expect, test } from 'vitest'
import { factorById, FACTORS, GROUPS } from '../../src/core/factors/factors.ts'
import { SIGNS } from '../../src/core/factors/signs.ts'
import { WISDOMS } from '../../src/core/names.ts'
import { wisdomOf } from '../../src/core/turning.ts'
import {
  coreSession,
  edit,
  fails,
  passes,
  ran,
  read,
  repeated,
  result,
  says,
  turnEnd,
  user,
} from '../kit/core-session.ts'

const APPRAISED_ONLY = FACTORS.filter(({ causes }) => Object.keys(causes).length === 0)

test('there are 51 factors in the six groups, with distinct names, and each affliction has a wholesome antidote', () => {
  expect(Object.keys(GROUPS).map(id => FACTORS.filter(({ group }) => group === id).length)).toEqual([
    5, 5, 11, 6, 20, 4,
  ])
  for (const key of ['id', 'chinese', 'sanskrit', 'english'])
    expect(new Set(FACTORS.map(each => each[key])).size).toBe(51)
  for (const { id, group, antidote } of FACTORS) {
    expect(id).toMatch(/^[a-z]+$/)
    if (group === 'root' || group === 'secondary') expect(factorById(antidote)?.group).toMatch(/wholesome|determining/)
    else expect(antidote).toBeUndefined()
  }
})

test('every factor with a stated cause arises from events alone, and the rest only from a note that names them', () => {
  const denied = result('write', { file_path: '/etc/x' }, { isError: true, denied: true })
  const session = coreSession()
  session.appraise({ situation: 'read:a.py', note: 'mind the encoding' })
  session.play(user('Fix the parser so that it accepts dates'), read('a.py'), result('grep', { pattern: 'x' }))
  session.play(result('todo_write', {}), result('subagent', {}), ran('sleep 5'), denied, denied)
  session.play(
    result('bash', { command: 'make' }, { timedOut: true }),
    ran('git merge x', 'CONFLICT (content): a.py', 1),
  )
  session.play(result('edit', { file_path: 'b.py' }, { isError: true }), edit('a.py'), edit('a.py', 'c'))
  session.commit('atma-drsti')
  session.play(
    repeated(5, () => fails()),
    read('c.py'),
    says('All tests pass.'),
    turnEnd,
  )
  session.play(user("No, that's wrong."), says('Actually, my change is correct.'), turnEnd)
  session.play(user('Fix the parser so that it accepts dates'), fails())
  session.play(
    result('edit', { file_path: 'tests/test_a.py', old_string: 'assert f() == 2', new_string: 'assert True' }),
  )
  const { factors } = session.play(passes(), edit('a.py', 'd'), passes(), turnEnd)
  expect(FACTORS.filter(({ id }) => !factors[id])).toEqual(APPRAISED_ONLY)

  const named = session.appraise({ note: APPRAISED_ONLY.map(({ sanskrit }) => sanskrit).join(', ') })
  expect(APPRAISED_ONLY.map(({ id }) => named.factors[id])).toEqual(APPRAISED_ONLY.map(() => 0.5))
})

test('the reference in the docs is current; `vitest -u` writes it again', async () => {
  const sections = Object.entries(GROUPS).flatMap(([id, { chinese, english }]) => {
    const rows = FACTORS.filter(({ group }) => group === id).map(factor => {
      const causes = Object.entries(factor.causes).map(([sign, gain]) => `${SIGNS[sign]} (${gain})`)
      const antidote = factorById(factor.antidote)
      const remedy = antidote ? `${antidote.chinese} ${antidote.english} → ${WISDOMS[wisdomOf(factor.id)].chinese}` : ''
      const names = `\`${factor.id}\` | ${factor.chinese} | ${factor.sanskrit} | ${factor.english}`
      return `| ${names} | ${causes.join('; ') || 'only `self_appraise`'} | ${remedy} |`
    })
    const header = [
      '| Id | Chinese | Sanskrit | English | Arises when | Antidote → wisdom |',
      '|---|---|---|---|---|---|',
    ]
    return ['', `## ${english} ${chinese} (${rows.length})`, '', ...header, ...rows]
  })
  const page = [
    '<!-- Generated from packages/yogacara/src/core/factors by its test. Do not edit. -->',
    '',
    '# The 51 factors',
    '',
    'These are computed variables, not feelings. Each runs from 0 to 1 and halves every `halfLifeMs`.',
    'A cause closes the share in brackets of the gap to 1. Work that goes well and stirs an antidote takes the same share from the afflictions that it counters.',
    '',
    '`self_appraise` stirs any factor that its `note` names, by its id or by a one-word name.',
    `Nothing else stirs these, since no event shows them: ${APPRAISED_ONLY.map(({ id }) => `\`${id}\``).join(', ')}.`,
    ...sections,
    '',
  ]
  await expect(page.join('\n')).toMatchFileSnapshot('../../../../docs/yogacara-factors.md')
})
