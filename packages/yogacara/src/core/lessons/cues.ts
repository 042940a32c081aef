// Finds the seeds that apply to an act or a request. A cue is a coarse index key, and `bearsOn` makes the exact test.
import { readCall } from '@dsh-mind/shared/events/tool-call'
import { head } from '@dsh-mind/shared/text/clip'
import type { Seed } from './seed.ts'

const REQUEST_CHARS = 2000
/** `make`, `find` and `go` are also plain English, so a short word counts only in backticks. */
const DISTINCT_WORD = 6
const HAN = /^\p{sc=Han}/u

const isFileTool = (tool: string): boolean => ['read', 'edit'].includes(readCall(tool, {}).kind)

function parse(situation: string): { tool: string; subject: string } {
  const [, tool = '', subject = ''] = /^(?:([a-z_]+):)?(.*)$/s.exec(situation.toLowerCase()) ?? []
  return { tool, subject: subject.trim() }
}

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

/** The words of a command or key, without flags, padded so that `includes` matches whole words. */
const phrase = (text: string): string =>
  ` ${text
    .toLowerCase()
    .split(/\s+/)
    .filter(word => !word.startsWith('-'))
    .flatMap(word => baseName(word).split('-'))
    .join(' ')} `

function cueOfWord(word: string): string {
  const name = baseName(word)
  return HAN.test(name) ? head(name, 2) : (name.split('-', 1)[0] ?? '')
}

export function cueOf(situation: string): string {
  const { tool, subject } = parse(situation)
  const name = isFileTool(tool) ? baseName(subject) : subject
  return cueOfWord(name.split(' ', 1)[0] ?? '')
}

/** `read:a.ts` and `edit:a.ts` are about one file. */
export function isSameFileKey(one: string, other: string): boolean {
  const [a, b] = [parse(one), parse(other)]
  return a.subject === b.subject && isFileTool(a.tool) && isFileTool(b.tool)
}

/** Whether a seed's lesson belongs to what just happened, or to the edit that a read usually leads to. */
export function bearsOn(seed: Seed, situation: string, label: string): boolean {
  if (seed.situation === situation) return true
  const held = parse(seed.situation)
  const met = parse(situation)
  if (isFileTool(met.tool)) {
    const isSameFile =
      held.subject === met.subject || (held.subject.includes('/') && met.subject.endsWith(`/${held.subject}`))
    return isSameFile && (held.tool === '' || isFileTool(held.tool))
  }
  // A key that an agent or the public plugin wrote is seldom exactly ours.
  if (held.tool !== '' && held.tool !== met.tool) return false
  const words = phrase(held.subject)
  return phrase(met.subject).startsWith(words) || phrase(label).includes(words)
}

export interface Request {
  cues: string[]
  names(seed: Seed): boolean
}

/** A user's message, as far as it names commands, files or topics that a seed may be about. */
export function readRequest(message: string): Request {
  const text = head(message, REQUEST_CHARS).toLowerCase()
  const words = (text.match(/[\w./-]*\w/g) ?? []).filter(word => !word.startsWith('-'))
  const hanPairs = [...text.matchAll(/(?=(\p{sc=Han}.))/gu)].map(([, pair = '']) => pair)
  const said = phrase(words.join(' '))

  function names(seed: Seed): boolean {
    const { tool, subject } = parse(seed.situation)
    if (tool === 'chat' || tool === 'smell') return false
    const name = isFileTool(tool) ? baseName(subject) : subject
    if (HAN.test(name)) return text.includes(name)
    const isPlainWord = name.length < DISTINCT_WORD && /^[a-z]*$/.test(name)
    return said.includes(phrase(name)) && (!isPlainWord || text.includes(`\`${name}`))
  }
  return { cues: [...new Set([...words.map(cueOfWord), ...hanPairs])], names }
}
