export const passageId = (row: number): string => `local-${row}`

export const turnId = (row: number): string => `turn-${row}`

/** What an id that a user gave stands for. Any other shape is the server's. */
export function readId(id: string): { kind: 'passage' | 'turn'; row: number } | { kind: 'server' } {
  const [, prefix, row] = /^(local|turn)-(\d{1,15})$/i.exec(id) ?? []
  return prefix ? { kind: prefix.toLowerCase() === 'turn' ? 'turn' : 'passage', row: Number(row) } : { kind: 'server' }
}
