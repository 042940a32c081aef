// Made-up secrets, put together here so that no scanner finds one in the repository.
export interface Forms {
  passwords: string[]
  keys: string[]
  /** These hold no secret, and must stay as they are. */
  harmless: string[]
}

const LOWER = 'abcdefghijklmnopqrstuvwxyz'
export const DIGITS = '0123456789'
export const HEX = `${DIGITS}abcdef`
export const BASE62 = LOWER + LOWER.toUpperCase() + DIGITS

let seed = 76
export function drawn(alphabet: string, length: number): string {
  const next = (): number => (seed = (seed * 48_271) % 2_147_483_647)
  return Array.from({ length }, () => alphabet.charAt(next() % alphabet.length)).join('')
}

export const passwords = (): string[] => [
  `walnut${drawn(DIGITS, 2)}`,
  `Autumn${drawn(DIGITS, 4)}!`,
  `Adm1n@${drawn(DIGITS, 3)}`,
  `t4ble-L4mp_${drawn(LOWER, 3)}`,
  `${drawn(BASE62, 5)}#${drawn(DIGITS, 1)}${drawn(BASE62, 5)}`,
  drawn(BASE62, 20),
]

export const keys = (): string[] => [
  drawn(HEX, 32),
  drawn(BASE62, 24),
  drawn(BASE62, 40),
  drawn(LOWER + DIGITS, 32),
  `${drawn(BASE62, 13)}/${drawn(BASE62, 7)}+${drawn(BASE62, 18)}`,
  `${drawn(BASE62, 9)}-${drawn(BASE62, 14)}_${drawn(BASE62, 18)}`,
]

/** One form a line, with ⏎ for a line break, ´ for a backtick and ＄ for a dollar sign. */
export const lines = (text: string): string[] =>
  text
    .trim()
    .split('\n')
    .map(line => line.replaceAll('⏎', '\n').replaceAll('´', '`').replaceAll('＄', '$'))
