const words = (text: string): string[] => text.trim().split(/\s+/)

/** Grammar and politeness. These are neither indexed nor searched. */
export const STOP_WORDS = new Set(
  words(`
  a about above after again against all also although always am among an and another any anybody anyone anything are
  around as at be because been before being below between both but by can cannot could did do does doing done down
  during each either else even ever every everything few for from further had has have having he her here hers herself
  him himself his how however i if in into is it its itself just let lets many may me might mine more most much must
  my myself neither never no nor not nothing now of off on once one ones only onto or other others our ours ourselves
  out over own per please quite rather really same shall she should since so some someone something such than that the
  their theirs them themselves then there these they this those though through to too toward towards under until up
  upon us very via was we were what whatever when where whether which while who whom whose why will with within without
  would yet you your yours yourself
  dont doesnt didnt cant wont isnt arent wasnt im ive thats whats
  ok okay yes yeah yep nope hi hey hello thanks thank oh wow hmm pls plz
  的 了 是 我 你 您 他 她 它 们 們 吗 嗎 呢 吧 啊 呀 哦 嗯 在 有 和 与 與 及 或 也 都 就 还 還 又 再 很 太 最 更 不 没 沒 把 被 给 給
  让 讓 对 對 从 從 到 向 为 為 以 于 於 而 但 这 這 那 哪 谁 誰 啥 几 幾 个 個 些 一 要 会 會 能 请 請 着 著 过 過 得 地 之 上 下 中 里 裡
  我们 我們 你们 他们 我的 你的 什么 什麼 怎么 怎麼 怎样 如何 为什么 為什麼 哪个 哪些 哪里 哪儿 多少 这个 這個 那个 那個 这些 那些
  这样 這樣 这里 那里 一个 一個 一下 一些 可以 是否 是不是 有没有 没有 沒有 不是 还是 還是 还有 就是 但是 因为 所以 如果 然后 或者
  已经 现在 現在 应该 帮我 幫我 请问 谢谢 你好 好的 一点 一點 有点 有點 点 别的 別的 其他 其它 另外`),
)

/** Words that fit any subject: light verbs, praise, and the orders that one gives a coding agent all day. */
export const FILLER_WORDS = words(`
  use get make go take give put keep come see look know think want need try say tell ask show find help work mean seem
  feel like let turn bring happen remember remind recall mention describe explain understand believe hope call
  thing stuff way kind sort bit lot today
  good great nice fine bad better best right wrong correct sure true false new old next last first second previous
  awesome cool perfect amazing excellent sorry usual earlier early late necessary
  current still already back ahead instead actually maybe likely well big small little long short different possible
  fix add run check change update create write read remove delete start stop continue proceed finish complete move
  open close set apply follow implement review improve clean undo retry resume save verify confirm fail
  用 使用 做 说 說 看 看看 想 需要 知道 告诉 告訴 记得 記得 记住 記住 帮 幫 好 对的 继续 繼續 开始 開始 修改 修复 修復 添加 增加 删除 刪除
  检查 檢查 运行 執行 执行 创建 生成 实现 實現 更新 优化 完成 东西 时候 写 改 加 之前 上次 当前 目前 进行 根据 直接 分析`)

/** Words that say little beside a more exact one, but can be the subject by themselves: "what is my name?". */
export const BROAD_WORDS = words(`
  name note plan project repo file code line step task result option list issue problem error type part time day case
  point idea example reason question answer detail information favorite prefer preference
  名字 项目 專案 问题 問題 错误 錯誤 文件 代码 代碼 内容 功能 任务 喜欢 喜歡`)

/** Forms that no suffix rule brings back to their base. */
export const IRREGULAR_FORMS = new Map(
  words(`
  went:go gone:go got:get gotten:get made:make took:take taken:take gave:give given:give came:come saw:see seen:see
  knew:know known:know thought:think said:say told:tell found:find felt:feel kept:keep brought:bring bought:buy
  ran:run wrote:write written:write built:build began:begin begun:begin broke:break broken:break chose:choose
  chosen:choose drew:draw drawn:draw drove:drive driven:drive ate:eat eaten:eat fell:fall flew:fly flown:fly
  forgot:forget forgotten:forget grew:grow grown:grow heard:hear held:hold led:lead lost:lose met:meet paid:pay
  sang:sing sung:sing sat:sit sent:send shot:shoot slept:sleep sold:sell spent:spend spoke:speak spoken:speak
  stood:stand swam:swim taught:teach threw:throw thrown:throw won:win wore:wear worn:wear caught:catch became:become
  children:child people:person men:man women:woman feet:foot mice:mouse
  colour:color colours:color favourite:favorite favourites:favorite behaviour:behavior licence:license`).map(
    pair => pair.split(':') as [string, string],
  ),
)
