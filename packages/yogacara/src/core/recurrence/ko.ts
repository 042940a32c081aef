import { pattern } from '@dsh-mind/shared/rules/pattern'

export const ko = {
  again: pattern(
    /(?:여전히|아직도)[^.]{0,20}(?:안 ?[되돼됩나보]|않|오류|에러|실패)|(?:같은|동일한) ?(?:오류|에러|문제)/,
    '여전히 안 돼요',
    '여전히 좋아요',
  ),
  fault: pattern(/오류|에러|실패|안 ?[되돼됩]/, '에러가 나요', '추가해 줘'),
}
