import { readFileSync } from 'node:fs'
import { z } from 'zod'

const rowSchema = z.object({
  lang: z.enum(['en', 'zh']),
  text: z.string(),
  first: z.boolean(),
  prev: z.string(),
  label: z.enum(['correction', 'failure_report', 'other', 'unsure']),
  durable: z.boolean(),
  source: z.string(),
})

export type Row = z.infer<typeof rowSchema>

export const LANGUAGES = [
  { lang: 'en', name: 'English', target: 0.7 },
  { lang: 'zh', name: 'Chinese', target: 0.55 },
] as const

export function readRows(file: string): Row[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      if (line.trim() === '') return []
      try {
        return [rowSchema.parse(JSON.parse(line.trim()))]
      } catch (cause) {
        throw new Error(`${file}, line ${index + 1}: not a labelled message`, { cause })
      }
    })
}

/** Whole owners, each dealt to the fold that has the fewest corrections in that owner's language so far. */
export function foldsByOwner(rows: Row[], count: number): Row[][] {
  const corrections = (some: Row[], lang?: string): number =>
    some.filter(row => row.label === 'correction' && (lang === undefined || row.lang === lang)).length
  const owners = [...Map.groupBy(rows, row => row.source.split('/')[0]).values()]
  const folds = Array.from({ length: count }, (): Row[] => [])
  for (const owned of owners.toSorted((a, b) => corrections(b) - corrections(a))) {
    const lang = owned[0]?.lang
    folds.toSorted((a, b) => corrections(a, lang) - corrections(b, lang) || a.length - b.length)[0]?.push(...owned)
  }
  return folds
}
