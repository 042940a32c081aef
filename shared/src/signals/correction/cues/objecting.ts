import type { Cue } from '../cue.ts'

/** "No", "wait", 不对 as the first word. */
export const refusal: Cue = {
  points: 10,
  opening: true,
  en: [
    /(no+|nope|nah|naw)(?! (problem|worries|rush|errors?|change|changes|luck|code|idea|one|matter|difference))/,
    /(stop|wait|hold on|hang on|whoa|woah|wrong|incorrect)$/,
    /(wait|stop) (no|what|why|stop|you|dont|thats|i)/,
    /not (that|this|like|quite|exactly|really|what|just|there|the|those|these|good|in|for|all)/,
  ],
  zh: [
    /不+(是的?|对+|行|要|用|好|可以)?[啊呀吧哦啦了]?$/,
    /不是(?!很)|不对|不不|错了|错$|停(下|一下|止)?$|等等|等一?下$|打住|慢着/,
  ],
}

/** The work or the claim is called wrong. */
export const verdict: Cue = {
  points: 10,
  en: [
    /(thats|this is|its|youre|this looks|that looks) (\w+ )?(wrong|incorrect|backwards|unacceptable|false|mistaken)/,
    /(thats|its|this|that|youre) (not|isnt) (\w+ )?(right|correct|true|it$|good|ok|okay|acceptable|how|the (point|way|issue|problem|right|goal|idea))/,
    /(not|isnt|wasnt|arent) (\w+ )?what (i|we|im|was|were)/,
    /^wrong \w+/,
    /(doesnt make|makes no|not making) (\w+ )?sense/,
    /i (disagree|dont agree|dont buy)/,
    /(bad|terrible|wrong|horrible) (idea|approach|practice|solution|direction|way|fix|design)/,
    /defeats? the (\w+ )?(purpose|point)/,
    /(misunderst[ao]+n?d\w{0,3}|misread|misinterpret\w{0,3}|missing the point|missed the point)/,
    /(made|making) (it|things|this|everything) (\w+ )?worse/,
  ],
  zh: [
    /不是(我|我们)(想|要|说|的意思|需要|期望|希望)/,
    /不是(这样|这个|这种|这么|那样|那个|这里|这些|让你|叫你|要你)/,
    /(理解|搞|弄|改|写|做|说|看|放|用|删|加|找|想)(的|得)?(错|反|不对|有误|偏)/,
    /误解|误会|没(有)?(理解|明白|听懂|懂)我/,
    /这(样|个|么\S|种\S{0,3})?(肯定|根本|完全|显然|是)?(不对|不行|不好|不合理|错的)/,
    /不符合(我|要求|需求|预期)|不同意|越改越/,
  ],
}

/** Something is said to be off, with no word on whose fault it is. */
export const mismatch: Cue = {
  points: 5,
  en: [
    /wrong(?<!(whats|is|went|something|anything) wrong)|incorrect(ly)?|inaccurate|misleading|inconsistent/,
    /(not|isnt|arent|doesnt|dont) (\w+ ){0,2}(same|match|matching|like|consistent|exactly|accurate|close)/,
    /(quite|completely|totally|very|still|looks?) different/,
    /(not|isnt|doesnt|dont) (look|looking|feel|seem) (\w+ )?(right|good|correct|clear)/,
    /supposed to/,
    /nothing like|way off/,
  ],
  zh: [/(?<!是)不对|不正确|不准确|不合理|不合适|不符|不一致|不一样|不统一|不太对|对不上|不像/],
}

/** Anger and exasperation. */
export const exasperation: Cue = {
  points: 6,
  en: [
    /wtf|wth|ffs|smh|ugh+|omg|yuck|bruh|bro|dude|jesus|come on|seriously|damn\w{0,3}|dammit|for (gods|the love)/,
    /\w{0,6}fuck\w{0,4}|\w{0,4}shit\w{0,3}|crap|stupid|idiot|dumb|moron|retard\w{0,2}|ridiculous|nonsense|the hell/,
    /are you (kidding|serious|even|blind|listening)|pay attention|listen$|wast(e|ed|ing) (of )?(my )?time/,
  ],
  zh: [
    /大哥|拜托|求你|搞什么|什么鬼|干嘛|干什么|有病|傻|蠢|笨|妈的|卧槽|我靠|尼玛|服了|无语|离谱|垃圾(?!回收|桶|邮件)|胡说|瞎/,
    /根本|到底|明明|难道/,
  ],
}
