// Reads the day, week or month that a prompt names, in the user's time zone.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import type { ParsedResult } from 'chrono-node'

export interface Period {
  from: number
  to: number
  /** As it was typed. */
  text?: string
}

export type ParseDates = (text: string, now: Date) => ParsedResult[]

/** The library reads Chinese days, but these spans only in English. */
const CHINESE_SPANS: [RegExp, string][] = [
  [/上个?周末/, 'last weekend'],
  [/上上个?(?:周|星期|礼拜)(?![一二三四五六日天])/, '2 weeks ago'],
  [/上个?(?:周|星期|礼拜)(?![一二三四五六日天])/, 'last week'],
  [/(?:这个?|本)(?:周|星期|礼拜)(?![一二三四五六日天])/, 'this week'],
  [/上个?月/, 'last month'],
  [/(?:这个?|本)月/, 'this month'],
  [/(?:这|前|最近)[几两三]天/, 'past 3 days'],
]
/** Dates to the library, and ordinary words in a prompt. */
const NO_DATE = pattern(
  /^(?:now|sat|sun|wed|mon|mar|march|may|for .*|[\d.]+|\d+-\d+)$/i,
  ['sat', '3.12'],
  ['on sat', '3/12'],
)
const DAY_OF_MONTH = pattern(
  /\bon the (\d\d?)(?:st|nd|rd|th)(?=\W*$)|(?<![\d月])(\d\d?)号(?=那天|我们|[都做干改])/i,
  ['on the 9th?', '9号做了什么'],
  ['on the 9th line', '3号机器'],
)
const BETWEEN = pattern(/(?<=\bbetween (?:\S+ ){1,3})and\b/i, 'between Monday and Friday', 'Monday and Friday')
const UP_TO_NOW = pattern(/\b(?:past|since|within|last \w+ (?:days|weeks|months))\b|以来/i, 'last 3 days', 'last week')

const two = (value: number): string => String(value).padStart(2, '0')

export function localDate(time: number): string {
  const date = new Date(time)
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`
}

export const localTime = (time: number): string =>
  `${two(new Date(time).getHours())}:${two(new Date(time).getMinutes())}`

function spanOf({ start, end, text }: ParsedResult, now: number): Period | undefined {
  const date = start.date()
  const day = (offset: number, of = date): number =>
    new Date(of.getFullYear(), of.getMonth(), of.getDate() + offset).getTime()
  const month = (offset: number): number => new Date(date.getFullYear(), date.getMonth() + offset).getTime()
  // Work is in the past, so a weekday or date that would lie ahead means the one before.
  if (day(0) > now && !start.isCertain('year') && !/next|下/i.test(text)) {
    const [daysBack, yearsBack] = start.isCertain('month') ? [0, 1] : [7, 0]
    date.setFullYear(date.getFullYear() - yearsBack, date.getMonth(), date.getDate() - daysBack)
  }
  const weekday = (date.getDay() + 6) % 7
  // A range between weekdays ends on the first such day after its start.
  if (end && !end.isCertain('day'))
    return { from: day(0), to: day(1 + ((end.date().getDay() - date.getDay() + 7) % 7)) }
  if (end) return { from: day(0), to: day(1, end.date()) }
  if (/weekend/i.test(text)) return { from: day(5 - weekday), to: day(7 - weekday) }
  if (/this week/i.test(text)) return { from: day(-((new Date(now).getDay() + 6) % 7), new Date(now)), to: now + 1 }
  if (/week/i.test(text) && !/day/i.test(text)) return { from: day(-weekday), to: day(7 - weekday) }
  if (/month/i.test(text) || (start.isCertain('month') && !start.isCertain('day')))
    return { from: month(0), to: month(1) }
  const namesDay = start.isCertain('day') || start.isCertain('weekday') || /^this /i.test(text)
  return namesDay ? { from: day(0), to: day(1) } : undefined
}

/** The library reads no day without its month. */
function dayOfMonthIn(text: string, now: number): Period | undefined {
  const [words, english, chinese] = DAY_OF_MONTH.exec(text) ?? []
  const [day, today] = [Number(english ?? chinese), new Date(now)]
  const month = today.getMonth() - Number(day > today.getDate())
  const [from, to] = [day, day + 1].map(each => new Date(today.getFullYear(), month, each)) as [Date, Date]
  return from.getDate() === day ? { from: from.getTime(), to: to.getTime(), text: words } : undefined
}

/** The first period in the past that `text` names. */
export function periodIn(text: string, now: number, parse: ParseDates): Period | undefined {
  const [chinese, english] = CHINESE_SPANS.find(([span]) => span.test(text)) ?? []
  for (const result of parse(english ?? text.replace(BETWEEN, 'to '), new Date(now))) {
    const span =
      NO_DATE.test(result.text) && !/\bin $/i.test(text.slice(0, result.index)) ? undefined : spanOf(result, now)
    if (!span || span.from > now) continue
    const around = english ?? text.slice(Math.max(0, result.index - 6), result.index + result.text.length + 2)
    return {
      ...span,
      ...(UP_TO_NOW.test(around) && { to: now + 1 }),
      text: chinese?.exec(text)?.[0] ?? text.slice(result.index, result.index + result.text.length),
    }
  }
  return dayOfMonthIn(text, now)
}
