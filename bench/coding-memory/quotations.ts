// Finds the messages that a banner quotes, from its text alone.
import type { Message } from './data.ts'

/** A message is quoted when this many of its letters and digits stand together in the banner, or all of a shorter one. */
const QUOTE_CHARS = 30
const MIN_MESSAGE_CHARS = 8

export interface Quotation {
  chars: number
  /** The ids of the messages that it fits best: several when they hold the same words. */
  sources: string[]
}

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

const windowsOf = (text: string): string[] =>
  Array.from({ length: text.length - QUOTE_CHARS + 1 }, (_, at) => text.slice(at, at + QUOTE_CHARS))

export function createQuotationReader(): { add(messages: Message[]): void; read(banner: string): Quotation[] } {
  const holders = new Map<string, string[]>()
  const short: Message[] = []

  function quotationOf(text: string): Quotation {
    const part = letters(text)
    const overlaps = new Map(short.filter(each => part.includes(each.text)).map(each => [each.id, each.text.length]))
    for (const id of windowsOf(part).flatMap(window => holders.get(window) ?? []))
      overlaps.set(id, (overlaps.get(id) ?? QUOTE_CHARS) + 1)
    const best = Math.max(...overlaps.values())
    return { chars: text.length, sources: [...overlaps].flatMap(([id, overlap]) => (overlap === best ? id : [])) }
  }

  return {
    add(messages) {
      for (const message of messages) {
        const text = letters(message.text)
        if (text.length < QUOTE_CHARS && text.length >= MIN_MESSAGE_CHARS) short.push({ ...message, text })
        for (const window of new Set(windowsOf(text))) holders.set(window, [...(holders.get(window) ?? []), message.id])
      }
    },
    // An entry starts with its label, and the answer in a turn's entry is a quotation of its own.
    read: banner =>
      banner
        .replace('</relevant-memories>', '')
        .split(/^- \[.*?\] |^ {2}(?=Agent: )/m)
        .slice(1)
        .map(quotationOf),
  }
}
