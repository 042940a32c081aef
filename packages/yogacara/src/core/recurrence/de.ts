import { pattern } from '@dsh-mind/shared/rules/pattern'

export const de = {
  again: pattern(
    /\b(?:immer noch|noch immer|weiterhin) (?:\S+ ){0,2}(?:nicht|kein|kaputt|Fehler)|\b(?:gleiche|selbe|derselbe)[rn]? (?:Fehler|Problem)/i,
    'geht immer noch nicht',
    'immer noch gut',
  ),
  fault: pattern(/\bFehler|\b(?:geht|funktioniert) nicht/i, 'ein Fehler', 'es geht'),
}
