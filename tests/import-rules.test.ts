import fs from 'node:fs'
import { isBuiltin } from 'node:module'
import path from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { PLUGINS, REPO_ROOT } from '../tools/plugins.ts'

interface Source {
  /** Such as `habit/core/verdict.ts` or `shared/host/log.ts`. */
  name: string
  /** Other sources by such a name, and packages by theirs. */
  imports: string[]
  /** Imports that stay after the types are erased. */
  runtimeImports: string[]
  /** The code as it runs, without comments. */
  code: string
}

function toSource(name: string, text: string): Source {
  const compilerOptions = {
    removeComments: true,
    verbatimModuleSyntax: true,
    target: ts.ScriptTarget.ESNext,
    jsx: ts.JsxEmit.Preserve,
  }
  const code = name.endsWith('.d.ts') ? '' : ts.transpileModule(text, { fileName: name, compilerOptions }).outputText
  const resolve = (specifier: string) =>
    specifier.startsWith('.')
      ? path.posix.join(path.posix.dirname(name), specifier)
      : specifier.replace(/^@dsh-mind\//, '')
  const importsOf = (of: string) => ts.preProcessFile(of).importedFiles.map(({ fileName }) => resolve(fileName))
  return { name, code, imports: importsOf(text), runtimeImports: importsOf(code) }
}

const sources = fs
  .globSync(['packages/*/src/**/*.{ts,tsx}', 'shared/src/**/*.{ts,tsx}'], { cwd: REPO_ROOT })
  .map(file =>
    toSource(
      file.replaceAll('\\', '/').replace(/^packages\/|src\//g, ''),
      fs.readFileSync(path.join(REPO_ROOT, file), 'utf8'),
    ),
  )

const OURS = /^(?:shared|yogacara|habit|mindmemos)(?:\/|$)/
const owner = (name: string) => name.split('/')[0]
const layer = (name: string) => name.split('/')[1].replace(/\.tsx?$/, '')
const inPlugin = (name: string, ...layers: string[]) => owner(name) !== 'shared' && layers.includes(layer(name))
const isPureShared = (name: string) =>
  /^shared\/(?:events\/|messages\/|text\/|corrections\/|secrets\/|rules\/|shell\/)/.test(name)
const isPure = (name: string) => inPlugin(name, 'core', 'messages') || isPureShared(name)

const FOLDERS = ['core', 'store', 'app', 'host', 'cli', 'client']
/** What each part of a plugin may import, besides itself. A page may also name any type. */
const MAY_IMPORT: Record<string, string[]> = {
  messages: ['core'],
  core: [],
  config: ['core'],
  store: ['core'],
  server: ['config', 'core'],
  retrievers: ['core', 'store'],
  app: ['config', 'core', 'store', 'server', 'retrievers'],
  host: ['config', 'core', 'store', 'app'],
  cli: ['config', 'core', 'store', 'app', 'retrievers'],
  client: ['core'],
  index: ['config', 'core', 'app', 'host'],
}
const SAME_JOB_FILES = ['index.ts', 'config.ts', 'cli.ts', 'client/index.tsx']
  .concat(['actions', 'verbs'].map(name => `app/${name}.ts`))
  .concat(['hooks', 'command', 'service', 'web'].map(name => `host/${name}.ts`))
const TOOL_NAME =
  /['"`](?:bash|pwsh|str_replace_editor|apply_patch|job_output|web_search|ask_user_question|todo_write|run_code)['"`]/

/** Each rule says whether a source breaks it, and has a made-up source that does. */
const RULES: [string, (source: Source) => boolean, [string, string]][] = [
  [
    'core imports only core, pure shared code and libraries',
    ({ name, imports }) => isPure(name) && imports.some(to => (OURS.test(to) ? !isPure(to) : isBuiltin(to))),
    ['habit/core/a.ts', "import type { Store } from '../store/b.ts'"],
  ],
  [
    'core reads no clock, randomness or environment',
    ({ name, code }) =>
      isPure(name) &&
      /\b(?:Date\.now\(|new Date\(\)|Math\.random\(|performance\.now\(|randomUUID\(|setTimeout\(|process\.env\.\w+\s*[;)?|])/.test(
        code,
      ),
    ['habit/core/a.ts', 'export const at = Date.now()'],
  ],
  [
    'every file of a plugin is in a known part',
    ({ name }) => owner(name) !== 'shared' && !Object.hasOwn(MAY_IMPORT, layer(name)),
    ['habit/flows/a.ts', ''],
  ],
  [
    'imports run one way, from host and bin through app and store to core',
    ({ name, imports, runtimeImports }) =>
      owner(name) !== 'shared' &&
      (layer(name) === 'client' ? runtimeImports : imports).some(
        to => owner(to) === owner(name) && !inPlugin(to, layer(name), 'messages', ...(MAY_IMPORT[layer(name)] ?? [])),
      ),
    ['habit/store/a.ts', "import type { Engine } from '../app/engine.ts'"],
  ],
  [
    'a store does not reach the host',
    ({ name, runtimeImports }) =>
      inPlugin(name, 'store', 'server', 'retrievers') && runtimeImports.some(to => to.startsWith('shared/host/')),
    ['habit/store/a.ts', "import '@dsh-mind/shared/host/log'"],
  ],
  [
    "no plugin knows a host tool's name",
    ({ name, code }) => owner(name) !== 'shared' && TOOL_NAME.test(code),
    ['habit/core/a.ts', "export const isShell = name => name === 'pwsh'"],
  ],
  [
    'only index and host touch ctx',
    ({ name, code, imports }) =>
      owner(name) !== 'shared' &&
      !inPlugin(name, 'index', 'host') &&
      (imports.includes('shared/host/types') || /\bctx\.(?:on|get|effect|inject|provide)\(/.test(code)),
    ['habit/app/engine.ts', "export const start = ctx => ctx.on('x')"],
  ],
  [
    'only shared listens to the host',
    ({ name, code }) =>
      owner(name) !== 'shared' && /\.on\(['"](?:session|agent|tools|domain)\/|\.logVersion\b/.test(code),
    ['habit/host/a.ts', "export const start = ctx => ctx.on('session/event')"],
  ],
  [
    'no plugin imports another, and shared imports none',
    ({ name, imports }) =>
      imports.some(to => to.startsWith('..') || (OURS.test(to) && ![owner(name), 'shared'].includes(owner(to)))),
    ['habit/host/a.ts', "import '@dsh-mind/yogacara'"],
  ],
  [
    'no host package is loaded outside the browser',
    ({ name, runtimeImports }) =>
      layer(name) !== 'client' && runtimeImports.some(to => /^(?:@deepseek-ai\/|cordis)/.test(to)),
    ['habit/index.ts', "import { Service } from '@deepseek-ai/cordis'"],
  ],
  [
    'no catch-all file',
    ({ name }) => /\/(?:utils?|helpers?|misc|common)\.tsx?$/.test(name),
    ['habit/core/utils.ts', ''],
  ],
]

test('the rules see all four packages', () => {
  expect(new Set(sources.map(({ name }) => owner(name)))).toEqual(new Set(['shared', 'yogacara', 'habit', 'mindmemos']))
})

test.each(RULES)('%s', (_, breaks, offender) => {
  expect(breaks(toSource(...offender))).toBe(true)
  expect(sources.filter(breaks).map(({ name }) => name)).toEqual([])
})

test.each(PLUGINS)('%s has the shape of the others', plugin => {
  const names = sources.map(({ name }) => name)
  expect(names).toEqual(expect.arrayContaining(SAME_JOB_FILES.map(file => `${plugin}/${file}`)))
  expect(FOLDERS.filter(folder => !names.some(name => name.startsWith(`${plugin}/${folder}/`)))).toEqual([])
})

test('npm start loads no test code', () => {
  const files = new Set([path.join(REPO_ROOT, 'scripts/start.ts')])
  for (const file of files) {
    for (const { fileName } of ts.preProcessFile(fs.readFileSync(file, 'utf8')).importedFiles) {
      expect(fileName, file).not.toMatch(/testkit|\btests\b|vitest/)
      if (fileName.startsWith('.')) files.add(path.resolve(path.dirname(file), fileName))
    }
  }
  expect([...files]).toContain(path.join(REPO_ROOT, 'tools/pack.ts'))
})
