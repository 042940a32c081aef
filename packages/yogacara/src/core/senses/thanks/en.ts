import { pattern } from '@dsh-mind/shared/rules/pattern'
import { words } from '../../prose.ts'

export const THANKS = pattern(
  words(
    /^(?:(?:ok(?:ay)?|yes|wow)\W+)?(?:perfect|great|excellent|awesome|brilliant|nice|lgtm)\s*(?:[.!,]|$)/,
    /(?<!\bno,? )\b(?:thank(?:s| you)(?! to\b| in advance)|thx|well done|(?:good|great|nice) (?:job|work)|(?:that|it) (?:works now|worked)[.!,])/,
  ),
  'Nice!',
  'no thanks',
)
