const PAIRS = '這这 個个 為为 麼么 說说 對对 錯错 後后 記记 們们 還还 應应 該该 沒没 請请'

const SIMPLIFIED = new Map(PAIRS.split(' ').map(pair => [pair.charAt(0), pair.charAt(1)]))

export function toSimplified(text: string): string {
  return text.replace(/[\u4e00-\u9fff]/g, character => SIMPLIFIED.get(character) ?? character)
}
