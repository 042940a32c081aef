import fs from 'node:fs'
import path from 'node:path'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { hasPwsh, pwsh, PWSH_PATCHES } from '@dsh-mind/testkit/pwsh'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { addWorktree, play, putInForce, readStore, start, verdict, writeStore } from '../setup.ts'

const DENIED = "Not run: this call goes against the user's standing rule."
let turns = 0

/** Plays the calls in one turn, and says which of them were denied. */
async function denials(session, ...calls): Promise<boolean[]> {
  const requests = await session.say(`Turn ${turns++}`, calls)
  const results = requests.at(-1).body.messages.filter(message => message.role === 'tool')
  return results.slice(-calls.length).map(result => result.content.includes(DENIED))
}

async function guarded(session, rule: string, guard: string): Promise<string> {
  const id = await putInForce(session, rule)
  expect((await session.command(`/habit guard ${id} ${guard}`)).text).toContain('is confirmed')
  await session.command(`/habit activate ${id}`)
  return id
}

test('a guard that the judge proposes passes both gates, denies a call once a turn, and counts', async () => {
  const { world, host, habit, session } = await start()
  const ran = () => fs.readdirSync(world.project).filter(name => name.startsWith('ran'))
  world.model.side = verdict({ habit: 'Create files with the write tool', guard: { command: 'touch', strict: true } })
  await play(session, 'From now on, never create files with touch')
  const [{ id, guard }] = habit.snapshot()
  expect(guard).toEqual({ command: 'touch' })
  expect((await session.command(`/habit confirm ${id}`)).text).toMatch(
    /Guard: command touch\..*not a sandbox[^]*Second gate/,
  )
  expect(await denials(session, bash('touch early'))).toEqual([false])
  habit.activate(id)

  const [, request] = await session.say('Make a file', [bash('touch ran1')])
  expect(request.body.messages.at(-1)!.content).toContain(`${DENIED}\n- Create files with the write tool\n`)
  expect(ran()).toEqual([])
  const again = bash('touch ran1', { description: 'The user asked' })
  expect(await denials(session, bash('touch ran1'), again, again, bash('touch ran2'))).toEqual([
    true,
    false,
    false,
    true,
  ])
  expect(ran()).toEqual(['ran1'])
  expect(habit.snapshot()).toMatchObject([{ guardStops: 3, guardOverrides: 1 }])
  expect((await session.command('/habit')).text).toContain(
    'guard: command touch, stopped 3 calls, the agent went on 1 time',
  )
  expect(await denials(await host.open({ cwd: world.addProject('other') }), bash('touch x'))).toEqual([false])

  const [withGuard] = await (await host.open()).say('hello')
  expect((await session.command(`/habit guard ${id} strict`)).text).toContain('Guard: command touch, strict')
  expect(await denials(session, bash('touch early'))).toEqual([false])
  habit.activate(id)
  expect(await denials(session, bash('touch ran3'), bash('touch ran3'))).toEqual([true, true])
  await session.command(`/habit guard ${id} off`)
  habit.activate(id)
  expect((await (await host.open()).say('hello'))[0].raw).toBe(withGuard.raw)
})

test('in bash a guard sees through wrappers and chains, passes a mention, and holds for a subagent', async () => {
  const { world, habit, session } = await start()
  const id = await guarded(session, 'Leave the index to me', 'command git add --strict')
  const stopped = [
    'true && env A=1 nice git add -A',
    'git -C . add x',
    `bash -c 'git add .'`,
    'echo $(git add .)',
    'ls | xargs git add',
  ]
  const passed = ['echo git add', 'git log --grep add', 'cat <<EOF\ngit add\nEOF', 'command -v git # git add']
  expect(await denials(session, ...[...stopped, ...passed].map(line => bash(line)))).toEqual([
    ...stopped.map(() => true),
    ...passed.map(() => false),
  ])

  world.model.script('Stage it', [bash('git add .')])
  const requests = await session.say('Delegate', [
    tool('subagent', { description: 'Go', prompt: 'Stage it', run_in_background: false }),
  ])
  expect(requests[2].text).toContain(`${DENIED}\n- Leave the index to me`)

  habit.discard(id)
  expect(await denials(session, bash('git add -n .'))).toEqual([false])
  await session.command(`/habit restore ${id}`)
  expect(await denials(session, bash('git add -n .'))).toEqual([true])
  const stored = readStore(world)
  writeStore(world, '{ broken')
  expect(await denials(session, bash('git add -n .'))).toEqual([false])
  stored.habits[0].guard.command = 'git'
  writeStore(world, JSON.stringify(stored))
  expect(habit.snapshot()[0].status).toBe('confirmed')
})

test('a path guard holds for every way to change a file, from a subfolder and in a worktree', async () => {
  const files = { 'gen/a.ts': 'old\n', 'src/b.ts': 'old\n' }
  const { world, host, session } = await start({}, files)
  await guarded(session, 'Generated files are not edited', 'strict path gen/**')
  fs.symlinkSync('gen', path.join(world.project, 'link'))
  // dsh 0.1.0-rc.8 has no apply_patch, so one with its arguments stands in.
  host.ctx.tools.register({
    name: 'apply_patch',
    description: 'Patch',
    parameters: { type: 'object', properties: { input: { type: 'string' } } },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    execute: async () => 'done',
  })
  const patch = (lines: string) => tool('apply_patch', { input: `*** Begin Patch\n${lines}\n*** End Patch` })
  const write = (file_path: string) => tool('write', { file_path, content: 'new' })
  const stopped = [
    write('gen/new.ts'),
    write(path.join(world.project, 'link/new.ts')),
    tool('edit', { file_path: './src/../gen/a.ts', old_string: 'old', new_string: 'new' }),
    tool('str_replace_editor', {
      command: 'insert',
      path: path.join(world.project, 'gen/a.ts'),
      insert_line: 0,
      new_str: 'x',
    }),
    patch('*** Add File: src/c.ts\n+x\n*** Delete File: gen/a.ts'),
    patch('*** Update File: src/b.ts\n*** Move to: gen/b.ts\n@@\n-old\n+new'),
    ...['echo x > gen/a.ts', 'cd gen && sed -i s/old/new/ a.ts', 'rm -r gen', 'mv gen/a.ts src/'].map(line =>
      bash(line),
    ),
    bash('echo x | tee a.ts', { workdir: path.join(world.project, 'gen') }),
  ]
  const passed = [
    tool('read', { file_path: 'gen/a.ts' }),
    write('src/gen.ts'),
    bash('cp gen/a.ts src/copy.ts'),
    patch('*** Add File: src/c.ts\n+gen/a.ts'),
  ]
  expect(await denials(session, ...stopped, ...passed)).toEqual([
    ...stopped.map(() => true),
    ...passed.map(() => false),
  ])
  expect(fs.readdirSync(path.join(world.project, 'gen'))).toEqual(['a.ts'])

  const below = await host.open({ cwd: path.join(world.project, 'src') })
  expect(await denials(below, write('../gen/x.ts'), write('gen/x.ts'))).toEqual([true, false])
  const worktree = addWorktree(world, '.agents/worktrees/fix')
  expect(await denials(await host.open({ cwd: worktree }), write('gen/x.ts'))).toEqual([true])
  expect(await denials(session, write(path.join(worktree, 'gen/x.ts')))).toEqual([true])
})

test.skipIf(!hasPwsh)(
  'in the real PowerShell, commands and files are read as PowerShell reads them (needs pwsh)',
  async () => {
    const world = await testWorld({ 'gen/a.ts': 'old\n' })
    const session = await (await bootHost(world, [pluginRow('habit')], PWSH_PATCHES)).open()
    await guarded(session, 'Leave the index to me', 'command git add')
    await guarded(session, 'Delete no folders', 'command Remove-Item -Recurse')
    await guarded(session, 'Generated files are not edited', 'path gen\\*.ts')
    const stopped = [
      String.raw`& 'C:\Program Files\Git\cmd\GIT.EXE' add one`,
      'if ($true) { git add two }; Get-Date',
      "'x' | ForEach-Object { git add three }",
      'rm missing -recurse',
      String.raw`'new' | Set-Content gen\a.ts`,
      String.raw`[IO.File]::WriteAllText('gen\b.ts', 'new')`,
    ]
    const passed = [String.raw`Write-Output 'git add'; Get-Content gen\a.ts`, String.raw`'new' | Set-Content gen\a.ts`]
    expect(await denials(session, ...[...stopped, ...passed].map(line => pwsh(line)))).toEqual([
      ...stopped.map(() => true),
      false,
      false,
    ])
    expect(fs.readFileSync(path.join(world.project, 'gen/a.ts'), 'utf8').trim()).toBe('new')
  },
)
