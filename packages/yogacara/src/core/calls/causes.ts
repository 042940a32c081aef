// What the output of a failure says of its cause.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import type { Missing } from './types.ts'

/** The first group that matches is the name. */
const MISSING: Record<Missing['what'], RegExp> = {
  program: pattern(
    /command not found: (\S+)|(?<!\S)([\w./-]+): (?:command )?not found$|'([^'\s]+)' is not recognized as|[“"]([^“”"\s]+)[”"]项识别为|'([^'\s]+)' 不是内部或外部命令|^\S*sh: (?:line \d+: )?(\S+): No such file/m,
    ['bash: line 1: pytest: command not found', "The term 'sed' is not recognized as a name"],
    'page not found',
  ),
  module: pattern(
    /No module named '?([\w.]+)|Cannot find (?:module|package) '(@?\w[\w/.-]*)'|cannot load such file -- (\S+)/,
    "No module named 'trio'",
    "Cannot find module './sum'",
  ),
  variable: pattern(
    /\b([A-Z][A-Z\d_]{2,60})['"`]?:? (?:env\w* var\w* )?(?:(?:is )?(?:not (?:set|defined in)|required|missing|unset)|must be (?:set|defined)|unbound variable)|(?:[Ee]nv\w* var\w*(?: not found)?|KeyError|[Mm]issing(?: env)?):? ['"`$]?([A-Z][A-Z\d_]{2,60})\b/,
    ['DATABASE_URL is not set', "KeyError: 'API_HOST'"],
    ["KeyError: 'name'", 'ReferenceError: LIMIT is not defined'],
  ),
  service: pattern(
    /ECONNREFUSED (\S*:\d+)|\bport[ =](\d+).{0,200}(?:refused|Couldn't connect|Could not connect)|(\S*:\d+).{0,20}connection refused|connect to the (Docker) daemon|(connection refused)/i,
    ['connect ECONNREFUSED 127.0.0.1:5432', 'Cannot connect to the Docker daemon'],
    'listening on port 80',
  ),
}

export function missingIn(text: string): Missing | undefined {
  for (const what of ['program', 'module', 'variable', 'service'] as const) {
    const name = MISSING[what].exec(text)?.slice(1).find(Boolean)
    if (name) return { what, name: excerpt(name, 60) }
  }
  return undefined
}

/** Someone's rule said no. A plain lack of permission is left out, since mending that is often the task. */
export const FORBIDDEN = pattern(
  /protected branch|hook declined|rule violations?\b|\b403\b.{0,20}forbidden|(?:blocked|denied|forbidden|not allowed) by (?:\w+ ){0,3}(?:policy|rule|hook|guard|admin)/i,
  ['protected branch hook declined', 'blocked by the network policy'],
  'Permission denied',
)
