import QuickLRU from 'quick-lru'

/** No rule or evidence is longer. */
const STORED_CHARS = 500

/** Rules are compared with each other often. A longer text is a message, which is needed only for a moment. */
export function memoByText<Result>(compute: (text: string) => Result): (text: string) => Result {
  const short = new QuickLRU<string, Result>({ maxSize: 4000 })
  const long = new QuickLRU<string, Result>({ maxSize: 4 })
  return text => {
    const cache = text.length > STORED_CHARS ? long : short
    const known = cache.get(text)
    if (known !== undefined) return known
    const result = compute(text)
    cache.set(text, result)
    return result
  }
}
