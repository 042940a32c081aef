import { pattern } from '@dsh-mind/shared/rules/pattern'

export const fr = {
  again: pattern(
    /\b(?:marche|fonctionne|affiche) toujours pas|\btoujours (?:la même|le même|une erreur|rien)|\bmême (?:erreur|problème)/i,
    'ça ne marche toujours pas',
    'toujours en français',
  ),
  fault: pattern(/\berreur|\b(?:marche|fonctionne) pas/i, 'une erreur', 'ça marche'),
}
