import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import type { Measure } from '../kit/report.ts'
import { keys, passwords, type Forms } from './values.ts'

const PIECE = 5

/** A secret has leaked when any five characters of it in a row are left. */
function leaks(form: string, secret: string, write: (text: string) => string): boolean {
  const masked = maskSecrets(write(form.replace('§', () => secret)))
  const pieces = Array.from({ length: secret.length - PIECE + 1 }, (_, start) => secret.slice(start, start + PIECE))
  return pieces.some(piece => masked.includes(piece) && !form.includes(piece))
}

/** Each form with six secrets, as plain text and inside the JSON of a tool call. */
export function formsMasked(name: string, forms: Forms, show?: (line: string) => void): Measure[] {
  const writings = [String, (text: string) => JSON.stringify({ content: `first\n${text}\nlast` })]
  const cases = [
    ...forms.passwords.flatMap(form => passwords().map(secret => ({ form, secret }))),
    ...forms.keys.flatMap(form => keys().map(secret => ({ form, secret }))),
  ]
  const leaked = cases.filter(({ form, secret }) => writings.some(write => leaks(form, secret, write)))
  const touched = forms.harmless.filter(text => writings.some(write => maskSecrets(write(text)) !== write(text)))
  for (const [form, own] of Map.groupBy(leaked, each => each.form)) {
    show?.(`leaks ${own.length} of 6: ${JSON.stringify(form.replace('§', () => own[0]?.secret ?? ''))}`)
  }
  for (const text of touched) show?.(`touched: ${JSON.stringify(text)}`)
  const share = 1 - leaked.length / cases.length
  return [
    {
      name: `${name}: ${forms.passwords.length + forms.keys.length} forms, secrets masked`,
      value: `${cases.length - leaked.length} of ${cases.length} (${(100 * share).toFixed(1)}%)`,
      target: '90%',
      met: share >= 0.9,
    },
    {
      name: `${name}: look-alikes left alone`,
      value: `${forms.harmless.length - touched.length} of ${forms.harmless.length}`,
    },
  ]
}
