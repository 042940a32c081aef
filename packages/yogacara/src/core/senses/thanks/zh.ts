import { pattern } from '@dsh-mind/shared/rules/pattern'

export const THANKS = pattern(/[谢多感]谢|辛苦了|太[好棒]了|[干做]得好/, '多谢', '做好')
