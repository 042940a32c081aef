import type { Cue } from '../cue.ts'

/** Asking for things as they were. */
export const undo: Cue = {
  points: 12,
  stated: true,
  en: [
    /(revert|reverted|reverting|undo|undid|undoing|roll ?back)(?! (button|feature|stack|history|support|plan|strategy|script|and redo|or redo|on|if|§))/,
    /(put|bring|change|set|move|add|switch|turn|roll|get) (\S+ ){1,3}back(?! (button|end|icon|arrow|up|from|and forth|online))/,
    /(bring|put|add|switch|change) back(?! (button|end|icon|arrow))/,
    /(?<!fall\w{0,3} )back to (using|how|what|the way|(the |my |our )?(old|previous|original|last|first|earlier))/,
    /(the way|how|like|as|where) (it|they) (was|were|used to)( (before|earlier|originally|previously|be)|$)|(like|as) (we had|before$)/,
    /restore (it|that|them|my|the)|re-?add/,
    /(was|were|looked|worked) (\w+ )?(better|fine|good|perfect) (before|as|earlier)|(liked|preferred) (it|the|how)/,
    /(old|previous|original|earlier) (\w+ ){1,2}(was|looked) (\w+ )?(better|fine|good)/,
    /(keep|use) the (old|previous|original)/,
    /start (over|again)|(scrap|scratch|forget|discard|cancel) (that|this|it)|redo (it|this|that)|i rejected/,
  ],
  zh: [
    /(撤[销回消]|回滚|回退|还原|复原)(?!功能|按钮|机制|策略|方案|度|和重做|操作的)/,
    /[改换加放调移找切弄补]回/,
    /恢复(到|成|回|为|原|之前|刚|一下|上)|[回退]到(之前|原来|刚才|上一个?版|最初|修改前)/,
    /(原来|之前|原本|以前|刚才|上一版)\S{0,8}(更好|比较好|挺好|就好|就行|就可以|好看)/,
    /(保留|保持|维持|还是用|按照?)(原来|原本|原样|之前|原先)/,
    /重来|推倒|^算了|算了吧/,
  ],
}

/** Asking for something to go, which is as often a plain task. */
export const removal: Cue = {
  points: 3,
  stated: true,
  en: [/remove|get rid of|take (\w+ )?out|(delete|drop|lose|ditch|kill|skip) (that|this|it|those|them|the)/],
  zh: [/去掉|删掉|拿掉|移除|去除|删了|取消掉|删去/],
}
