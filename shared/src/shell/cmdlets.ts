// PowerShell's own commands: their aliases and parameters.
import type { Invocation } from './types.ts'

const ALIASES = `get-childitem ls dir gci, get-content cat type gc, set-content sc, add-content ac, clear-content clc,
remove-item rm del erase rd rmdir ri, copy-item cp copy cpi, move-item mv move mi, rename-item ren rni, new-item ni,
get-item gi, mkdir md, set-location cd chdir sl, push-location pushd, pop-location popd, get-location pwd gl,
write-output echo write, tee-object tee, select-string sls, select-object select, where-object where ?, sort-object sort,
foreach-object foreach %, measure-object measure, group-object group, compare-object compare diff, format-table ft,
format-list fl, format-hex fhx, get-member gm, get-command gcm, get-process ps gps, stop-process kill spps,
start-process start saps, start-sleep sleep, invoke-webrequest iwr, invoke-restmethod irm, invoke-expression iex,
resolve-path rvpa, clear-host cls clear, out-host oh`

const CMDLET_OF_ALIAS = new Map(
  ALIASES.split(',').flatMap(row => {
    const [cmdlet = '', ...aliases] = row.trim().split(' ')
    return aliases.map(alias => [alias, cmdlet])
  }),
)

const VERBS = new Set(
  `add clear compare compress convert convertfrom convertto copy disable enable expand export foreach format get group
import install invoke join measure move new out pop push read receive remove rename resolve restart select set sort split
start stop tee test unblock wait where write`.split(/\s/),
)

/** Parameters of the file cmdlets that take a value. Any other is a switch. */
const VALUED =
  `path literalpath lp filepath destination newname name value inputobject itemtype type encoding totalcount
first head tail last readcount delimiter filter include exclude width variable argumentlist args workingdirectory
windowstyle verb redirectstandardoutput redirectstandarderror erroraction ea errorvariable outvariable`.split(/\s/)

/** Takes the name as typed: `sc.exe` and `where.exe` are programs. */
export const cmdletOf = (typed: string): string | undefined => CMDLET_OF_ALIAS.get(typed.toLowerCase())

/** A cmdlet or a .NET call. Apart from those that start a program or a test run, it runs none of the project's code. */
export function isBuiltin({ program, path, dialect }: Invocation & { dialect?: string }): boolean {
  if (dialect === 'bash' || /^(?:invoke-(?:pester|build|psake|expression|command)|start-process)$/.test(program))
    return false
  const [, verb = ''] = /^([a-z]+)-[a-z\d]+$/.exec(program) ?? []
  return program.startsWith('io.') ? program.includes('::') : VERBS.has(verb) && !/[./\\]/.test(path)
}

export interface Parameters {
  /** By full lower-case name. A switch is under the name as typed. */
  named: Map<string, string>
  positional: string[]
}

export function parametersOf({ args }: Invocation): Parameters {
  const named = new Map<string, string>()
  const positional: string[] = []
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? ''
    const [, typed, attached] = /^--?([a-z][\w-]*)(?::(.*))?$/is.exec(word) ?? []
    const short = typed?.toLowerCase()
    const full = short && short.length > 1 ? VALUED.find(name => name.startsWith(short)) : undefined
    if (short) named.set(full ?? short, attached || (full || attached === '' ? (args[++index] ?? '') : ''))
    // `/s` is a switch of cmd's.
    else if (!/^\/[a-z]$/i.test(word)) positional.push(word)
  }
  return { named, positional }
}

/** The first of these parameters that is given, or else the next positional one, which it uses up. */
export const takeParameter = ({ named, positional }: Parameters, ...names: string[]): string | undefined =>
  names.map(name => named.get(name)).find(Boolean) ?? positional.shift()
