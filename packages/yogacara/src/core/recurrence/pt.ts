import { pattern } from '@dsh-mind/shared/rules/pattern'

export const pt = {
  again: pattern(
    /\bcontinua (?:sem|igual|dando|com (?:o )?erro|falhando)|\bainda (?:não (?:funciona|aparece|carrega|está)|(?:d[aá]|est[aá] (?:dando|com)) erro)|\bmesmo (?:erro|problema)/i,
    'continua dando erro',
    'continua o plano',
  ),
  fault: pattern(/\bnão funciona|\berro\b/i, 'deu erro', 'funciona'),
}
