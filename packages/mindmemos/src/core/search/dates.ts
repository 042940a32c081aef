const DAY_MS = 86_400_000
/** People tell of a day's events in the days after it. */
const TOLD_WITHIN_MS = 7 * DAY_MS
const MONTHS = 'January February March April May June July August September October November December'.split(' ')

const MONTH = `(?<name>${MONTHS.join('|')})`
const ORDINAL = '(?:st|nd|rd|th)?'
const FORMS = [
  /(?<year>\d{4})[-年](?<month>\d\d?)(?:[-月](?<day>\d\d?))?(?!\d)/,
  new RegExp(`\\b(?<day>\\d\\d?)${ORDINAL} (?:of )?${MONTH},? ?(?<year>\\d{4})`, 'i'),
  new RegExp(`\\b${MONTH}(?: (?<day>\\d\\d?)${ORDINAL}[, ])?,? ?(?<year>\\d{4})`, 'i'),
]

export interface Period {
  from: number
  to: number
  /** As it was typed. */
  text: string
}

/** When something that a query dates, to the day or the month, would have been said. */
export function periodIn(query: string): Period | undefined {
  const match = FORMS.map(form => form.exec(query)).find(found => found !== null)
  if (!match?.groups) return undefined
  const { year, month, name, day } = match.groups
  const monthIndex = name ? MONTHS.findIndex(known => known.toLowerCase() === name.toLowerCase()) : Number(month) - 1
  if (monthIndex < 0 || monthIndex > 11) return undefined
  const start = Date.UTC(Number(year), monthIndex, Number(day ?? 1))
  const end = day ? start + DAY_MS : Date.UTC(Number(year), monthIndex + 1)
  // A day's slack before it, since the user's zone is not known here.
  return { from: start - DAY_MS, to: end + TOLD_WITHIN_MS, text: match[0] }
}
