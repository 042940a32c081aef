import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { branchOf, checkoutOf, projectOf, projectOfCheckout, worktreesOf } from '../../src/project/project.ts'
import { moveVerb } from '../../src/verbs/move-verb.ts'

const SETTINGS = ['user.name=test', 'user.email=test@example.com', 'protocol.file.allow=always'].flatMap(one => [
  '-c',
  one,
])
const git = (cwd, ...args) => execFileSync('git', [...SETTINGS, ...args], { cwd, stdio: 'ignore' })

async function repository() {
  const world = await testWorld({ 'src/a.py': '' })
  git(world.project, 'add', '.')
  git(world.project, 'commit', '-m', 'First')
  return world
}

test.each(['../beside', '.agents/worktrees/fix'])('a worktree at %s is a part of its project', async place => {
  const { project, root } = await repository()
  git(project, 'worktree', 'add', '-b', 'fix/login', place)
  const worktree = path.resolve(project, place)
  fs.symlinkSync(worktree, path.join(root, 'link'))

  for (const folder of [worktree, path.join(worktree, 'src'), path.join(root, 'link/src')])
    expect([projectOf(folder), checkoutOf(folder), branchOf(folder)]).toEqual([project, worktree, 'fix/login'])
  expect([projectOfCheckout(worktree), worktreesOf(project)]).toEqual([project, [worktree]])
})

test("dsh's own worktree keeps its project after it is removed, and a removed repository stays its own", async () => {
  const { project } = await repository()
  const gone = path.join(project, '.agents/worktrees/gone')
  expect([projectOfCheckout(gone), projectOf(path.join(gone, 'src')), checkoutOf(gone)]).toEqual([
    project,
    project,
    gone,
  ])
  expect(projectOfCheckout(path.join(project, 'vendor/gone'))).toBe(path.join(project, 'vendor/gone'))
})

test("a bare repository's worktrees are one project, and a submodule is its own", async () => {
  const { project, root } = await repository()
  const bare = path.join(root, 'bare.git')
  git(root, 'clone', '--bare', project, bare)
  for (const name of ['one', 'two']) git(bare, 'worktree', 'add', `../${name}`)
  expect(['one', 'two'].map(name => projectOf(path.join(root, name)))).toEqual([bare, bare])
  expect(worktreesOf(bare)).toHaveLength(2)

  const module = path.join(project, 'worktrees/lib')
  git(project, 'submodule', 'add', bare, 'worktrees/lib')
  git(module, 'worktree', 'add', '--detach', path.join(root, 'lib-copy'))
  expect([projectOf(module), projectOf(path.join(root, 'lib-copy'))]).toEqual([module, module])
  expect(branchOf(path.join(root, 'lib-copy'))).toBeUndefined()
})

test('drive letters, letter case and slashes do not split a Windows project', () => {
  const spellings = ['C:\\Work\\Shop', 'c:/work/shop/', 'C:\\WORK\\shop\\.agents\\worktrees\\fix\\src']
  expect(new Set(spellings.map(folder => projectOf(folder)))).toEqual(new Set(['C:\\work\\shop']))
})

test('move takes the old path as it is, and the new one as a project', async () => {
  const { project } = await repository()
  const origin = {
    command: '/x',
    folder: () => path.join(project, 'src'),
    resolve: place => path.resolve(project, place),
  }
  const move = (...words) => moveVerb('data', paths => paths).run({ words }, {}, origin)
  expect(move('old/')).toEqual({ from: [path.join(project, 'old')], to: project })
  expect(move('c:/Work/Shop', 'src').from).toEqual(['C:\\Work\\Shop', 'C:\\work\\shop', 'c:/Work/Shop'])
  expect(() => move('.')).toThrow('both the old and the new path')
  expect(() => move('old', 'missing')).toThrow('missing is not a folder')
  expect(() => move()).toThrow('/x move OLD_PATH')
})
