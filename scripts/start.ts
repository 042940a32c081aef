// Usage: npm start [-- "task" | -- --flags of dsh web]
import { runBin } from '@dsh-mind/shared/bin/run'
import { execa } from 'execa'
import { DSH_BIN } from '../tools/dsh.ts'
import { hasApiKey, howToGiveKey } from './start/api-key.ts'
import { callerEnvironment, mindHome } from './start/environment.ts'
import { installPlugins } from './start/install.ts'

await runBin('dsh-mind', async () => {
  const args = process.argv.slice(2)
  const isTask = args.length > 0 && !/^--[\w-]+(?:=\S*)?$/.test(args[0] ?? '')
  const profile = isTask ? 'headless' : 'web'
  const cwd = process.env.INIT_CWD ?? process.cwd()
  const home = mindHome(cwd)
  const env = callerEnvironment(home)

  if (!hasApiKey(home, cwd)) {
    console.error(howToGiveKey(home, profile))
    // The web app is one of the places to enter a key, so it still opens.
    if (isTask) return void (process.exitCode = 1)
  }
  await installPlugins(home, profile, env)

  // Ctrl-C reaches dsh through the terminal. Wait for its clean exit, since a second signal would cut that short.
  process.on('SIGINT', () => {})
  const appArgs = isTask ? ['--', '--', args.join(' ')] : args
  const child = execa(process.execPath, [DSH_BIN, '--profile', profile, ...appArgs], {
    cwd,
    env,
    extendEnv: false,
    stdio: 'inherit',
    reject: false,
  })
  process.on('SIGTERM', () => child.kill('SIGTERM'))
  process.exitCode = (await child).exitCode ?? 1
})
