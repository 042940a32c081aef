// Our marked block in an AGENTS.md. Everything outside it is kept byte for byte.

import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { fault } from '../messages/faults.ts'

const BEGIN = '<!-- dsh-habit:begin (written by `dsh-habit export`; edits inside are overwritten) -->'
const END = '<!-- dsh-habit:end -->'
const TITLE = '## Standing rules'

const MARKER = pattern(
  /^\ufeff?[ \t]{0,3}<!--\s*dsh-habit:(begin|end)\b.*-->$/i,
  '<!-- dsh-habit:end -->',
  '- <!-- dsh-habit:end -->',
)
const FENCE = /^\ufeff?[ \t]*(`{3,}|~{3,})([^`]*)$/
const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g

interface Marker {
  kind: string
  line: number
  /** Inside a closed code fence, where it may be someone's example. */
  isFenced: boolean
}

function markersIn(lines: string[]): Marker[] {
  const markers: Marker[] = []
  let fence: { mark: string; line: number } | undefined
  for (const [line, raw] of lines.entries()) {
    const text = raw.trimEnd()
    const kind = MARKER.exec(text)?.[1]?.toLowerCase()
    const [, mark, language] = FENCE.exec(text) ?? []
    if (kind) markers.push({ kind, line, isFenced: false })
    if (!mark || (fence && !mark.startsWith(fence.mark))) continue
    // A fence that names a language inside an open one means that the first was never closed.
    if (!fence || language) fence = { mark, line }
    else {
      for (const marker of markers) marker.isFenced ||= marker.line > fence.line
      fence = undefined
    }
  }
  return markers
}

const rulesAmong = (lines: string[]): string[] =>
  lines.map(line => line.trim().replace(/^[*+] /, '- ')).filter(line => line.startsWith('- '))

/** A block inside a fence is ours only when there is no other, and it holds one of the `earlier` lines that we wrote. */
function ownMarkers(lines: string[], earlier: string[]): Marker[] {
  const markers = markersIn(lines)
  const unfenced = markers.filter(marker => !marker.isFenced)
  const at = markers.findLastIndex(({ kind, line }, index) => {
    const end = markers[index + 1]
    return (
      kind === 'begin' &&
      end?.kind === 'end' &&
      rulesAmong(lines.slice(line, end.line)).some(rule => earlier.includes(rule))
    )
  })
  return unfenced.length > 0 || at < 0 ? unfenced : markers.slice(at, at + 2)
}

function split(text: string, earlier: string[]): { before: string; block?: string[]; after: string } {
  const lines: string[] = text.match(LINE) ?? []
  const [begin, end, extra] = ownMarkers(lines, earlier)
  if (!begin) return { before: text, after: '' }
  const stray = begin.kind !== 'begin' || end?.kind !== 'end' ? begin : extra
  if (stray || !end) {
    const cause = stray === extra ? fault.secondMarker : fault.loneMarker
    throw new PhraseError(cause({ line: (stray ?? begin).line + 1 }))
  }
  const bom = begin.line === 0 && text.startsWith('\ufeff') ? '\ufeff' : ''
  return {
    before: bom + lines.slice(0, begin.line).join(''),
    block: lines.slice(begin.line + 1, end.line),
    after: lines.slice(end.line + 1).join(''),
  }
}

/** The rule lines of the block. Throws when its markers do not pair up. */
export const blockLines = (text: string, earlier: string[] = []): string[] =>
  rulesAmong(split(text, earlier).block ?? [])

/** The file's text with these rule lines as its block, or with no block when there are none. */
export function withBlock(text: string, ruleLines: string[], earlier: string[] = []): string {
  const { before, block, after } = split(text, earlier)
  if (ruleLines.length === 0) return before + after
  const eol = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
  const written = [BEGIN, TITLE, '', ...ruleLines, END, ''].join(eol)
  if (block || before === '' || before === '\ufeff') return before + written + after
  const gap = before.endsWith(eol + eol) ? '' : /[\r\n]$/.test(before) ? eol : eol + eol
  return before + gap + written
}
