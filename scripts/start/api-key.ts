import fs from 'node:fs'
import path from 'node:path'

const KEY_LINE = /^\s*(?:export\s+)?["']?DEEPSEEK_API_KEY["']?\s*[:=][ \t]*["']?[^\s"']/m

const read = (file: string): string =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8') : ''

/** Looks where dsh looks. The Models page saves any provider's key in the credentials file. */
export function hasApiKey(home: string, cwd: string): boolean {
  if (process.env.DEEPSEEK_API_KEY?.trim()) return true
  if (/^\s*\w+:[ \t]*\S/m.test(read(path.join(home, '.credentials.yaml')))) return true
  return [cwd, home].some(folder => KEY_LINE.test(read(path.join(folder, '.env'))))
}

export function howToGiveKey(home: string, profile: string): string {
  return [
    'No API key found. Give one in any of these ways:',
    '  - set DEEPSEEK_API_KEY in your shell',
    `  - put DEEPSEEK_API_KEY=… in ${path.join(home, '.env')}`,
    `  - enter it under Settings > Models in the web app${profile === 'web' ? ', which opens now' : ' (npm start)'}`,
    'To see the plugins work without a key: npm run demo',
  ].join('\n')
}
