import type { Cue } from '../cue.ts'

/** Asking for things as they were. */
export const undo: Cue = {
  points: 10,
  en: [
    /(revert|undo|roll ?back)(?! (button|feature|stack|history|support|plan|strategy|script|and redo|on|if))/,
    /(put|bring|change|set|move|add|switch|turn|get|roll|take|give) (\S+ ){1,5}back(?! (button|end|icon|arrow|up))/,
    /(bring|put|add|switch|change) back/,
    /(go|going) back to (using|how|what|the way|the (old|previous|original|last|first))/,
    /(the way|how|like|as) (it|they) (was|were)/,
    /restore (it|that|them|my|the (old|previous|original))/,
    /(was|looked|worked) (\w+ )?(better|fine) before|(liked|preferred) (it|the)/,
    /start (over|again)|scrap (that|this|it)|redo (it|this|that)/,
  ],
  zh: [
    /撤[销回消](?!功能|按钮)|回滚(?!机制|功能|策略)|回退|还原(?!度)|复原|退回/,
    /[改换变加放调移找切]回/,
    /恢复(到|成|回|为|原|之前|刚|一下)/,
    /(原来|之前|原本|以前|刚才)(的|那)\S{0,6}(更好|比较好|挺好|就好|就行|就可以)/,
    /重来|重做/,
  ],
}

/** Asking for something to go, which is as often a plain task. */
export const removal: Cue = {
  points: 3,
  en: [/remove|get rid of|take (\w+ )?out|(delete|drop|lose|ditch) (that|this|it|those|them|the)/],
  zh: [/去掉|删掉|拿掉|移除|去除|删了|取消/],
}
