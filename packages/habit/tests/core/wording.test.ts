import { expect, test } from 'vitest'
import { isOpposite, wordingKey } from '../../src/core/wording.ts'

const relation = (a: string, b: string) =>
  wordingKey(a) === wordingKey(b) ? 'same' : isOpposite(a, b) ? 'opposite' : 'other'

test.each([
  ['Run the tests before committing.', 'always run tests before committing', 'same'],
  ['Don’t add comments', 'Never add any comments!', 'same'],
  ['Use pnpm instead of npm', 'Use pnpm, not npm', 'same'],
  ['以后都用中文回答。', '请始终使用中文回答', 'same'],
  ['Always add comments', 'Do not add comments', 'opposite'],
  ['Use pnpm, not npm', 'Use npm rather than pnpm', 'opposite'],
  ['要写注释', '不要写注释', 'opposite'],
  ['用 pnpm 而不是 npm', '用 npm 而不是 pnpm', 'opposite'],
  ['Indent with 2 spaces', 'Indent with 4 spaces', 'other'],
  ['Write it in C', 'Write it in C++', 'other'],
  ['Test before you commit', 'Commit before you test', 'other'],
  ['Never edit README or LICENSE', 'Never edit LICENSE or README', 'other'],
  ['Compare with ===', 'Compare with ==', 'other'],
  ['Quote strings with "', "Quote strings with '", 'other'],
  ['区别对待测试', '区对待测试', 'other'],
  ['Link with http', 'Link with https', 'other'],
  ['Import from ./src', 'Import from ../src', 'other'],
  ['Return [] when empty', 'Return {} when empty', 'other'],
  ['Name it README.md', 'Name it readme.md', 'other'],
  ['Delete with git branch -d', 'Delete with git branch -D', 'other'],
  ['Name files like a-b', 'Name files like a.b', 'other'],
  ['Use != here', 'Use = here', 'other'],
  ['Prefer "text"', "Prefer 'text'", 'other'],
  ['默认返回[]', '默认返回{}', 'other'],
  ['Use `pnpm`.', 'USE PNPM', 'same'],
  ['👍', '👎', 'other'],
])('"%s" and "%s": %s', (a, b, expected) => {
  expect([relation(a, b), relation(b, a)]).toEqual([expected, expected])
})
