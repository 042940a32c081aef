// What a shell is given to run, as in `bash -c`, `pwsh -Command` and `cmd /c`.
import type { ShellLine } from '../events/types.ts'
import { pattern } from '../rules/pattern.ts'
import type { Invocation } from './types.ts'

/** A command line, or the words of a script file. */
type Given = ShellLine | string[] | undefined

/** PowerShell takes any clear start of an option's name. */
const POWERSHELL_VALUED = pattern(
  /^-(?:ex\w*|ep|w\w*|inp\w*|o\w*|conf\w*|v\w*)$/i,
  ['-ExecutionPolicy', '-wd'],
  ['-NoProfile', '-Command'],
)
const CMD_TOKEN = pattern(/&&|\|\||[&|]|\d?>>?(?:&\d)?|(?:"[^"]*"?|\^.|[^\s&|>"])+/g, ['2>&1', '"a b"'], ' ')

const bash = (line?: string): Given => (line ? { dialect: 'bash', line } : undefined)
const powerShell = (line?: string): Given => (line ? { dialect: 'powershell', line } : undefined)

function givenToBash(args: string[], input?: string): Given {
  const start = args.findIndex((word, index) => !word.startsWith('-') && !/^-[a-z]*o$/.test(args[index - 1] ?? ''))
  // `bash -n` only checks the syntax.
  if (args.slice(0, Math.max(0, start)).includes('-n')) return undefined
  if (start < 0) return bash(input)
  return args.slice(0, start).some(word => /^-[a-z]{0,3}c$/.test(word)) ? bash(args[start]) : args.slice(start)
}

function givenToPowerShell(args: string[], input?: string): Given {
  for (let index = 0; index < args.length; index += POWERSHELL_VALUED.test(args[index] ?? '') ? 2 : 1) {
    const word = args[index] ?? ''
    const rest = (): string[] => args.slice(index + 1)
    if (/^-c(?:om\w*)?$/i.test(word)) return powerShell(args[index + 1] === '-' ? input : rest().join(' '))
    if (/^-e(?:c|nc\w*)?$/i.test(word))
      return powerShell(Buffer.from(args[index + 1] ?? '', 'base64').toString('utf16le'))
    if (!word.startsWith('-')) return /\.ps1$/i.test(word) ? [word, ...rest()] : powerShell([word, ...rest()].join(' '))
  }
  return powerShell(input)
}

/** Rewrites a line of cmd.exe as the PowerShell that does the same. The two share most of their short names. */
function givenToCmd(args: string[]): Given {
  const rest = args.slice(args.findIndex(word => /^\/{1,2}[ck]$/i.test(word)) + 1 || args.length)
  const line = rest.map(word => (rest.length > 1 && word.includes(' ') ? `"${word}"` : word)).join(' ')
  let isFirstWord = true
  const spelt = (line.match(CMD_TOKEN) ?? []).map(token => {
    if (/^\d?>/.test(token)) return token
    if (isFirstWord && /^@?call$/i.test(token)) return ''
    const start = isFirstWord ? '& ' : ''
    isFirstWord = /^[&|]/.test(token)
    if (isFirstWord) return token === '&' ? ';' : token
    return `${start}'${token.replace(/"|\^(.)/g, '$1').replaceAll("'", "''")}'`
  })
  return powerShell(spelt.join(' '))
}

export function givenToShell({ program, args }: Invocation, input?: string): Given {
  if (/^(?:ba|z|da)?sh$/.test(program)) return givenToBash(args, input)
  if (program === 'pwsh' || program === 'powershell') return givenToPowerShell(args, input)
  if (program === 'cmd') return givenToCmd(args)
  // Such as `eval "$(ssh-agent)"`, whose text is not known.
  if (args.at(-1)?.startsWith('$')) return undefined
  if (program === 'eval') return bash(args.join(' '))
  return program === 'invoke-expression' ? powerShell(args.at(-1)) : undefined
}
