import { pattern } from '@dsh-mind/shared/rules/pattern'

export const es = {
  again: pattern(
    /\b(?:sigue|siguen) (?:sin|igual|fallando|dando)|\b(?:todav[ií]a|a[uú]n) no (?:funciona|aparece|carga|se )|\bmismo (?:error|problema)/i,
    'sigue sin cargar',
    'sigue con el plan',
  ),
  fault: pattern(/\bno funciona|\bfalla/i, 'no funciona', 'funciona'),
}
