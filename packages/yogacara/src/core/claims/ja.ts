import { pattern } from '@dsh-mind/shared/rules/pattern'

export const ja = {
  done: pattern(/(?:対応|修正|実装|追加|変更|完了)しました/, '修正しました', '修正します'),
  untested: pattern(
    /未(?:確認|検証|実行|テスト)|(?:確認|検証|実行|テスト)[はが]?(?:して|でき)[^。]{0,4}(?:ません|ない)|(?:確認|試し)[^。]{0,3}ください/,
    '未確認です',
    '確認しました',
  ),
  stillFails: pattern(/失敗し(?:ます|てい)|エラーが残/, '失敗します', '失敗を直した'),
}
