// Traditional and simplified forms of the characters that the cues use, and no others: a whole table would be
// many times the size. A new cue's characters must be added here.
const PAIRS = [
  '丟丢 並并 乾干 亂乱 併并 來来 係系 俬私 個个 們们 備备 傾倾 儘尽 優优 別别 刪删 剛刚 創创 動动 務务 區区 協协',
  '卻却 卽即 厭厌 參参 問问 啓启 啟启 單单 嗎吗 噹当 嚮向 嚴严 囉啰 執执 報报 塊块 塗涂 壓压 壞坏 夠够 媽妈 實实',
  '寫写 寬宽 專专 對对 幫帮 幷并 幹干 幾几 廢废 張张 強强 彆别 彔录 後后 從从 復复 徵征 態态 慣惯 應应 懶懒 戶户',
  '換换 揮挥 擁拥 擔担 據据 擠挤 敗败 數数 於于 時时 暫暂 曏向 會会 査查 業业 榦干 標标 樣样 機机 檔档 檢检 歡欢',
  '氣气 決决 沒没 淩凌 淺浅 測测 準准 溝沟 滾滚 滿满 漢汉 潔洁 潰溃 為为 無无 煩烦 爲为 狀状 現现 瑣琐 瑪玛 畫画',
  '異异 畵画 當当 發发 盡尽 眞真 確确 碼码 種种 稱称 箇个 範范 簡简 糾纠 約约 級级 細细 紹绍 終终 組组 結结 給给',
  '統统 經经 維维 緊紧 編编 緻致 縮缩 總总 繫系 繼继 續续 纔才 義义 習习 翫玩 聽听 脩修 腦脑 腳脚 臥卧 與与 舉举',
  '舊旧 著着 蔘参 處处 號号 衕同 衚胡 衹只 裏里 補补 裡里 製制 複复 見见 規规 覺觉 觀观 計计 訊讯 討讨 託托 記记',
  '設设 許许 訴诉 註注 詢询 試试 話话 該该 詳详 認认 語语 誤误 說说 説说 誰谁 調调 請请 講讲 謝谢 謹谨 識识 譜谱',
  '議议 讀读 變变 讓让 費费 貼贴 賬账 較较 輸输 辦办 迴回 這这 進进 運运 過过 達达 違违 遠远 適适 選选 遺遗 還还',
  '郵邮 醜丑 釋释 鈕钮 銷销 錄录 錯错 録录 錶表 鎖锁 鑑鉴 鑒鉴 長长 閃闪 開开 間间 閤合 閱阅 閲阅 闇暗 關关 陽阳',
  '際际 隨随 隻只 雜杂 離离 難难 響响 項项 須须 預预 題题 額额 類类 顯显 風风 餘余 餬糊 騙骗 驗验 驟骤 體体 髮发',
  '鬍胡 鬚须 麪面 麫面 麯曲 麴曲 麵面 麼么 麽么 點点 齊齐 齣出 將将 劃划 慮虑 擴扩 虛虚 擬拟 佔占 電电',
].flatMap(line => line.split(' '))

const SIMPLIFIED = new Map(PAIRS.map(pair => [pair.charAt(0), pair.charAt(1)]))

export function toSimplified(text: string): string {
  return text.replace(/[\u4e00-\u9fff]/g, character => SIMPLIFIED.get(character) ?? character)
}
