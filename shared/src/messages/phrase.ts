// What a person reads is kept as a key with values, and becomes text in their language only where it is shown.
// What the model gets, a log line and an error's `message` are always English.

export type Language = 'en' | 'zh'

/** A plain string is the same in every language: a path, or the user's own words. */
export type Text = string | Phrase

type Value = Text | number

/** `{name}` is a value. `{n seed|seeds}` is a number with its noun, and `{n|is|are}` the word alone. */
const PLACEHOLDER = /\{(\w+)(?:([ |])([^|{}]*)\|([^|{}]*))?\}/g

export class Phrase {
  readonly key: string
  readonly values: Record<string, Value>
  readonly #inLanguage: (language: Language) => string

  constructor(key: string, values: Record<string, Value>, inLanguage: (language: Language) => string) {
    this.key = key
    this.values = values
    this.#inLanguage = inLanguage
  }

  toString(language: Language = 'en'): string {
    return this.#inLanguage(language)
  }

  toJSON(): string {
    return this.toString()
  }
}

export const render = (text: Value, language: Language = 'en'): string =>
  text instanceof Phrase ? text.toString(language) : String(text)

/** It makes one pass, so braces in a value stay text. */
function fill(template: string, values: Record<string, Value>, language: Language): string {
  return template.replace(PLACEHOLDER, (whole, name: string, mark?: string, one?: string, many?: string) => {
    if (!Object.hasOwn(values, name)) return whole
    const value = render(values[name] ?? '', language)
    if (!mark) return value
    return `${mark === ' ' ? `${value} ` : ''}${value === '1' ? one : many}`
  })
}

type NameIn<Inside> = Inside extends `${infer Name}|${string}`
  ? Name extends `${infer Count} ${string}`
    ? Count
    : Name
  : Inside

type NamesIn<Template> = Template extends `${string}{${infer Inside}}${infer Rest}`
  ? NameIn<Inside> | NamesIn<Rest>
  : never

export type Catalogue = Record<string, readonly [en: string, zh: string]>

export type Phrases<Entries extends Catalogue> = {
  [Key in keyof Entries]: [NamesIn<Entries[Key][number]>] extends [never]
    ? () => Phrase
    : (values: Record<NamesIn<Entries[Key][number]>, Value>) => Phrase
}

/** With `{ forgot: ['Forgot {n seed|seeds}', '已忘记 {n} 个种子'] }`, the result has `forgot({ n: 2 })`. */
export function definePhrases<const Entries extends Catalogue>(entries: Entries): Phrases<Entries> {
  const makers = Object.entries(entries).map(([key, [en, zh]]) => [
    key,
    (values: Record<string, Value> = {}) =>
      new Phrase(key, values, language => fill(language === 'zh' ? zh : en, values, language)),
  ])
  return Object.fromEntries(makers) as Phrases<Entries>
}

const SEPARATORS = {
  lines: { en: '\n', zh: '\n' },
  sentences: { en: ' ', zh: '' },
  list: { en: ', ', zh: '、' },
  clauses: { en: '; ', zh: '；' },
}

/** Empty parts are left out, so that a part can be `count > 0 && say.waiting({ count })`. */
export function joined(parts: (Text | false | undefined)[], as: keyof typeof SEPARATORS = 'lines'): Phrase {
  const inLanguage = (language: Language): string =>
    parts.flatMap(part => (part && render(part, language)) || []).join(SEPARATORS[as][language])
  return new Phrase(as, {}, inLanguage)
}

/** A fault that a person will read. */
export class PhraseError extends Error {
  readonly phrase: Text

  constructor(phrase: Text, options?: ErrorOptions) {
    super(render(phrase), options)
    this.phrase = phrase
  }
}

/** An error of the system or a library has English only. */
export function phraseOf(error: unknown): Text {
  if (error instanceof PhraseError) return error.phrase
  return error instanceof Error ? error.message : String(error)
}
