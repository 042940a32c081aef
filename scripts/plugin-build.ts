import fs from 'node:fs'
import type { Options } from 'tsup'
import { bundledLicences } from './bundled-licences.ts'

const hostHalf: Options = {
  entry: { index: 'src/index.ts', cli: 'src/cli.ts' },
  format: 'esm',
  platform: 'node',
  target: 'node22',
  removeNodeProtocol: false,
  // What dsh loads is bundled, since each file costs start-up time: zod and execa have a hundred each.
  // The rest are development dependencies, which tsup bundles anyway; zod is a dependency for its types.
  noExternal: ['zod'],
  esbuildPlugins: [bundledLicences],
  // `shared` is private, so its types are inlined like its code.
  dts: {
    entry: 'src/index.ts',
    compilerOptions: { ignoreDeprecations: '6.0', paths: { '@dsh-mind/shared/*': ['../../shared/src/*.ts'] } },
  },
}

/** dsh serves this one script, and expects it to register itself under the package's name. */
export const browserBuild = (packageName: string): Options => ({
  entry: { client: 'src/client/index.tsx' },
  format: 'cjs',
  platform: 'browser',
  target: 'es2022',
  outExtension: () => ({ js: '.cjs' }),
  external: ['react', 'react/jsx-runtime', /^@deepseek-ai\//],
  esbuildOptions(options) {
    options.jsx = 'automatic'
    options.charset = 'utf8'
  },
  banner: {
    js: `window.__ModuleLoader__.load({id:${JSON.stringify(packageName)},factory(require){const module={exports:{}},exports=module.exports;try{`,
  },
  // A module that a newer page no longer offers must cost our views only, not the app.
  footer: { js: '}catch(error){console.error(error);return{apply(){}}}return module.exports}})' },
})

/** The tsup configuration of a plugin, run in its folder. */
export function pluginBuild(packageName: string): Options[] {
  // The halves build side by side, so neither may clean.
  fs.rmSync('dist', { recursive: true, force: true })
  fs.mkdirSync('dist')
  fs.writeFileSync('dist/client.d.cts', '// The script that dsh web loads. It is not for import.\nexport {}\n')
  return [hostHalf, browserBuild(packageName)]
}
