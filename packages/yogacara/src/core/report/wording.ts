import { escapeFrames } from '@dsh-mind/shared/text/excerpt'

const DAY_MS = 86_400_000

export const dayOf = (time: number, utcOffsetMs: number): number => Math.floor((time + utcOffsetMs) / DAY_MS)

/** In buckets, since a ticking clock would change the prompt on every step. */
export function ageBucket(then: number, now: number, utcOffsetMs: number): string {
  const days = dayOf(now, utcOffsetMs) - dayOf(then, utcOffsetMs)
  if (days <= 0) return 'earlier today'
  if (days === 1) return 'yesterday'
  return days < 7 ? 'a few days ago' : days < 30 ? 'over a week ago' : 'over a month ago'
}

export const coarse = (value: number): string => (Math.round(value * 10) / 10 || 0).toFixed(1)

export const tagged = (lines: string[]): string => `<self_state>\n${escapeFrames(lines.join('\n'))}\n</self_state>`

export const sentence = (text: string): string => (/[.!?。]$/.test(text) ? text : `${text}.`)
