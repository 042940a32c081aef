// The files that a cmdlet or a .NET call reads, changes and removes.
import { isBuiltin, type Parameters, parametersOf, takeParameter } from './cmdlets.ts'
import type { BareCommand, Files, ShellChange } from './types.ts'
import { isLiteralPath, pathFrom } from './words.ts'

/** A variable, the registry and the like are items too. */
const isFile = (path: string): boolean => path !== '' && !/^\w{2,}:/.test(path)

/** How a write changes its file. Text that was read, replaced and written back is an edit of those parts. */
export function writeOf(
  { input, replaced = [] }: Pick<BareCommand, 'input' | 'replaced'>,
  path: string,
  appends: boolean,
  by: ShellChange['by'],
): ShellChange {
  if (input !== undefined) return { path, by, after: input, whole: !appends }
  if (replaced.length === 0) return by === 'output' ? { path, by, whole: !appends } : { path, by }
  const [before, after] = (['before', 'after'] as const).map(side => replaced.map(each => each[side]).join('\n'))
  return { path: isLiteralPath(path) ? path : undefined, by: 'edit', before, after }
}

/** A target is a folder when it is spelt as one, or takes several files. */
export function copiesOf(sources: string[], target: string, moves: boolean): ShellChange[] {
  const isFolder = sources.length > 1 || /(?:^\.|[/\\]\.?)$/.test(target)
  return (sources.length > 0 ? sources : ['']).map(source => ({
    path: isFolder ? pathFrom(target, source.replace(/^.*[/\\]/, '')) : target,
    by: 'copy',
    from: (moves && source) || undefined,
  }))
}

function dotNetFiles(command: BareCommand): Partial<Files> {
  const [first = '', second = ''] = command.args
  const method = command.program.split('::')[1] ?? ''
  if (method.startsWith('read')) return { reads: [first] }
  if (/^(?:write|append)all/.test(method))
    return { changes: [writeOf(command, first, method.startsWith('append'), 'edit')] }
  if (method === 'delete') return { removes: [first] }
  if (method !== 'copy' && method !== 'move') return {}
  return { changes: copiesOf([first], second, method === 'move') }
}

function copyFiles(program: string, sources: string[], parameters: Parameters): Partial<Files> {
  const target = takeParameter(parameters, 'destination', 'newname')
  if (!target) return {}
  const path = program === 'rename-item' ? pathFrom(/^.*[/\\]/.exec(sources[0] ?? '')?.[0], target) : target
  return { changes: copiesOf(sources, path, program !== 'copy-item') }
}

/** `upstream` is the command before it in a pipeline. */
export function cmdletFilesOf(command: BareCommand, upstream?: BareCommand): Partial<Files> {
  const { program, input } = command
  if (program.includes('::')) return dotNetFiles(command)
  const parameters = parametersOf(command)
  const { named, positional } = parameters
  if (named.has('whatif')) return {}
  const first = takeParameter(parameters, 'path', 'literalpath', 'lp', 'filepath')
  const paths = (first?.split(/[,\n]/) ?? []).filter(isFile)
  const writes = (by: ShellChange['by']): Partial<Files> => ({
    changes: paths.map(path => writeOf(command, path, program === 'add-content' || named.has('append'), by)),
  })
  switch (program) {
    case 'get-content':
      return { reads: paths }
    case 'set-content':
    case 'add-content':
      return writes(upstream && !isBuiltin(upstream) ? 'output' : 'edit')
    case 'out-file':
    case 'tee-object':
      return writes(
        input === undefined && !upstream?.program.endsWith('-content') && command.filters && upstream
          ? 'output'
          : 'edit',
      )
    case 'clear-content':
      return { changes: paths.map(path => ({ path, by: 'edit', after: '', whole: true })) }
    case 'new-item': {
      const path = pathFrom(first, named.get('name') ?? '').replace(/\/$/, '')
      const isPlainFile = /^f/i.test(named.get('itemtype') ?? named.get('type') ?? 'file') && isFile(path)
      return isPlainFile ? { changes: [writeOf({ input }, path, false, input ? 'edit' : 'output')] } : {}
    }
    case 'remove-item':
      return { removes: [...paths, ...positional.filter(isFile)] }
    case 'copy-item':
    case 'move-item':
    case 'rename-item':
      return copyFiles(program, paths, parameters)
    default:
      return {}
  }
}
