// Text that the user marked as not to be kept.
import { pattern } from '../rules/pattern.ts'

export const PRIVATE_MARK = '[private]'

const TAG = pattern(
  /< ?(\\?\/)? ?private(?: [^<>\n]{0,100})?>/gi,
  ['<private>', '</PRIVATE >', '<\\/private>'],
  ['<privateKey>', 'a < private'],
)

/** In C++ and Rust this is a type, and as an unclosed tag it would hide the rest of the file. */
const TYPE_ARGUMENT = pattern(/[A-Z]\w*<Private>$/, 'PKey<Private>', ['it is <Private>', 'PIN<private>'])

interface Span {
  start: number
  end: number
  content: string
}

/** Tags may nest, and one that is never closed hides the rest of the text. */
function privateSpans(text: string): Span[] {
  const spans: Span[] = []
  let [depth, start, inside] = [0, 0, 0]
  const tags = [...text.matchAll(TAG)]
  const isAnyClosed = tags.some(([, slash]) => slash)
  for (const { 0: tag, 1: slash, index } of tags) {
    if (tag.endsWith('/>')) continue
    if (!isAnyClosed && TYPE_ARGUMENT.test(text.slice(Math.max(0, index - 30), index + tag.length))) continue
    if (!slash && depth++ === 0) [start, inside] = [index, index + tag.length]
    if (slash && depth > 0 && --depth === 0)
      spans.push({ start, end: index + tag.length, content: text.slice(inside, index) })
  }
  return depth > 0 ? [...spans, { start, end: text.length, content: text.slice(inside) }] : spans
}

/** Call this before splitting or cutting a text, since a piece may lack the tags. `maskSecrets` calls it too. */
export function withoutPrivate(text: string): string {
  let kept = ''
  let copied = 0
  for (const { start, end } of privateSpans(text)) {
    kept += text.slice(copied, start) + PRIVATE_MARK
    copied = end
  }
  return kept + text.slice(copied)
}

/** What the tags hide, for finding it again where the agent repeats it. */
export const privateTexts = (text: string): string[] =>
  privateSpans(text)
    .map(({ content }) => content.replace(TAG, '').trim())
    .filter(content => content !== '')
