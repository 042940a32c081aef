import { expect, test } from 'vitest'
import { findChangeOfMind } from '../../src/core/change-of-mind/detect.ts'

const HABITS: any = [
  { habit: 'Use pnpm for packages', guard: { command: 'npx' } },
  { habit: 'Never use bracket syntax for property access' },
  { habit: 'Indent with tabs' },
  { habit: 'Write tests with jest' },
  { habit: 'Never use any in TypeScript' },
  { habit: '每个函数都要写注释' },
]

test.each([
  'we switched to bun last week, pnpm is gone',
  'actually bracket syntax is fine now',
  'I changed my mind. Spaces, not tabs.',
  'npx is allowed again',
  'We don’t use PNPM anymore',
  'The team has moved away from pnpm',
  'brackets are ok now',
  "let's use vitest instead of jest",
  'We dropped jest, can you port the suite?',
  "you don't have to write tests anymore",
  'any is fine now',
  '用 bun，不要 pnpm',
  '我们上周换成 bun 了，pnpm 不用了',
  '註釋以後不用寫了',
  '其实现在可以用 npx',
])('"%s" may be a change of mind', text => {
  expect(findChangeOfMind(text, HABITS)).toBeDefined()
})

test.each([
  'run pnpm install and tell me what it prints',
  'Why is the pnpm lockfile out of date?',
  'We switched to Postgres last week',
  'Add a switch for tabs in the settings page',
  'pnpm build no longer finishes',
  'you can run the tests now',
  'Should we switch from jest to vitest?',
  "we haven't migrated from pnpm yet",
  'You used npm instead of pnpm',
  'Use pnpm, not npm',
  '要不要把 pnpm 换成 bun？',
  '用 pnpm 安装一下依赖',
  '给这个函数加上注释',
  '我们改用 Postgres 了',
])('"%s" is none', text => {
  expect(findChangeOfMind(text, HABITS)).toBeUndefined()
})
