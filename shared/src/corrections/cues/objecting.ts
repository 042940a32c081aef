import type { Cue } from '../cue.ts'

/** "No", "stop" or 不对 as the first word. */
export const refusal: Cue = {
  points: 13,
  opening: true,
  en: [
    /(hm+\s|actually\s|wait\s|sorry\s)?(no+|nope|nah|naw)(?=$| (no|i|im|you|youre|we|it|its|that|thats|this|the|they|there|theres))/,
    /(no+|nope|nah) (not|dont|just|use|keep|make|do|put|please|wait|why|what|but|actually|still|lets|only|for|in|man|bro|dude|go|remove|my|like)/,
    /(stop|hold on|hang on|hold up|whoa|woah|wrong|incorrect|wait|negative)$/,
    /(wait|stop|whoa) (no|what|why|stop|wait|you|dont|thats|i|so)/,
    /(still )?not (that|this|like|quite|exactly|really|what|just|there|here|the|those|these|good|right|correct|in|for|all|only)/,
    /(close|almost|nearly|better|closer)( there| correct| right)?\s(but|just)|almost( there| correct| right)?$/,
  ],
  zh: [
    /不+(是的?|对+|行|要|用|好|可以)?[啊呀吧哦啦了]?$/,
    /不是(?!很)|不对|不不|错了|错$|不行/,
    /(先|你)?(停(下|一下|止)?|等等|等一?下|打住|慢着)$/,
  ],
}

/** The work or the claim is called wrong. */
export const verdict: Cue = {
  points: 12,
  stated: true,
  en: [
    /(is|are|was|thats|its|youre|looks|seems|feels|got it|all) (\w+ ){0,2}(wrong|incorrect|backwards|unacceptable|mistaken|inaccurate)(?<!(something|what) \w+ wrong)/,
    /((thats|its|this|that|youre|is|are) (\w+ )?not|isnt|arent) (\w+ )?(right|correct|true|it$|good|ok|okay|acceptable|how|accurate|valid|helpful|useful|ideal|enough)/,
    /(not|isnt) (really )?(the|a|my|our) (point|way|issue|problem|right|correct|goal|idea|same thing|solution|fix|answer|case|good|intent\w{0,3}|question)/,
    /(not|isnt|wasnt|arent) (\w+ ){0,2}(what|how|where) (i|we|im|was|were|it)/,
    /(?<!^(its|thats) )not about|(its|thats) not about|nothing to do with/,
    /(?<!i \w+ )(^|the |a )wrong (?!password|credentials)\w+/,
    /(doesnt make|makes no|not making|dont make) (\w+ )?sense/,
    /i (disagree|dont agree|dont buy|doubt)/,
    /(bad|terrible|wrong|horrible|poor) (idea|approach|practice|solution|direction|way|fix|design|choice|job)/,
    /defeats? the (\w+ )?(purpose|point)/,
    /misunderst[ao]+n?d\w{0,3}|misread|misinterpret\w{0,3}|misspoke|(missing|missed) (the|my) point/,
    /(thats|its|is|even|much|way|looks|got|it|things) worse/,
    /^(a |small |one |important |just a )?correction|other way a?round|the opposite/,
    /(is|are|seems|thats) (\w+ )?(flawed|misguided|a mistake|a waste|a regression)|(isnt|arent|not) (the )?best/,
    /(thats|this is|it was) (on you|your (fault|mistake|job))|(never|not) the answer/,
    /(doesnt|dont|wont) (really )?(solve|address|answer|satisfy|apply|count|cut it)/,
    /(that|this|it) (wont|wouldnt|will never|isnt going to|is never going to) (work|help|scale|do)/,
    /no such (thing|option|method|function|flag|command|api|setting)/,
  ],
  zh: [
    /不是(我|我们)(所)?(想|要|说|的意思|需要|期望|希望|预期)/,
    /不是(这样|这个|这种|这么|那样|那个|那种|这里|这些|这意思|让你|叫你|要你|说)/,
    /(理解|搞|弄|改|写|做|说|看|放|用|删|加|找|想|画|算|选|记|表达|方向|位置)(的|得)?(错|反了|不对|有误|偏了|有问题|有偏差)/,
    /误解|误会|曲解|没(有)?(理解|明白|听懂|懂|get到?)我|答非所问|跑偏|跑题/,
    /这(样|个|么\S|种\S{0,3}|里)?(肯定|根本|完全|显然|明显|也|是){0,2}(不对|不行|不好|不合理|是错的|是错误的)/,
    /(完全|根本|明显|肯定|都|全)(不对|错|不是|不一样)/,
    /不符合\S{0,4}(要求|需求|预期|想法|规范|习惯|实际)|不同意|不认同|越改越|更(差|糟|丑|乱)了|还不如/,
    /[和跟与]\S{1,12}(没有?关系|无关)/,
    /(根本|压根)(没有|不存在)|并不存在|没有这[个种样]\S{0,2}(参数|方法|选项|接口|功能|说法|写法)|行不通|没(有)?(意义|道理)|治标不治本/,
  ],
}

/** Something is said to be off, with no word on whose fault it is. */
export const mismatch: Cue = {
  points: 6,
  stated: true,
  en: [
    /wrong(?<!(whats|went|something|anything|something is) wrong)|incorrect(ly)?|inaccurate|misleading|inconsistent|outdated|out of place/,
    /(not|isnt|arent|doesnt|dont) (\w+ ){0,2}(same|match|matching|like|consistent|exactly|accurate|close|follow|following|reflect|belong|fit|aligned|centered)/,
    /(quite|completely|totally|very|still|looks?) different|different (from|than) (the|what|my)/,
    /(not|isnt|doesnt|dont) (\w+ )?(look|looking|feel|seem|sound) (\w+ )?(right|good|correct|clear|great|natural)/,
    /supposed to|meant to be/,
    /nothing like|(way|is|are|bit|still) off/,
    /(unrealistic|irrelevant|unnatural|uneven|misaligned|misplaced|upside down|reversed|swapped|flipped)/,
    /(still|now) (looks?|has|have|uses?|using|says|feels?)/,
    /(is|are) gone(?<!(error|errors|warning|bug|issue) \w+ gone)/,
  ],
  zh: [
    /(?<!对)不对(?!齐|称|外)|不正确|不准确|不合理|不合适|不恰当|不符|不一致|不一样|不统一|不匹配|不太对|对不上|不像|不搭|不(太|够)?(规范|标准|严谨)/,
    /没有?(对齐|居中|达到|体现)|有(偏差|出入|差距)|差(太|很)[多远]/,
  ],
}

/** Anger and exasperation. */
export const exasperation: Cue = {
  points: 8,
  en: [
    /wtf|wth|ffs|smh|u+gh+|omg|yuck|ew+|bruh|dude|jesus|come on|cmon|seriously|dammit|goddamn\w{0,3}|for (gods|the love)/,
    /fuck (you|off|sake)|bullshit|stupid|idiot|dumb\w{0,3}|moron|ridiculous|nonsense|the hell|the heck|(youre|so|be|being) lazy|sloppy/,
    /are you (kidding|serious|even|blind|listening|crazy)|pay attention|^listen|^focus$|wast(e|ed|ing) (of )?(my |our )?time/,
    /disappoint\w{0,4}|frustrat\w{1,3}|(sick|tired) of|in circles|do better|try harder/,
  ],
  zh: [
    /大哥|拜托|求你|搞什么|搞啥|什么鬼|什么玩意|有病|傻|蠢|笨|智障|弱智|[他你]妈|妈的|卧槽|我靠|我操|尼玛|服了|无语|离谱|胡说|胡扯|瞎/,
    /垃圾(?!回收|桶|邮件|箱|数据|文件)|一塌糊涂|乱七八糟|浪费(我|时间)|失望|听不懂|看不懂人话|动动脑|行不行啊|搞清楚|看清楚/,
  ],
}

/** Words that press a point against someone. */
export const insistence: Cue = {
  points: 4,
  en: [
    /literally|clearly|obviously|of ?course|(?<!bad )at all|absolutely|already|completely|totally|entirely|again|tbh|to be honest|bro/,
    /\w{0,6}fuck\w{0,4}|shit\w{0,3}|crap|damn/,
  ],
  zh: [/根本|明明|难道|居然|竟然|压根|本来|并不|并没|完全|肯定|已经有|[啊呀嘛]$/],
}

export const negation: Cue = {
  points: 3,
  stated: true,
  en: [/not(?! sure)|no|dont(?! know| understand)|doesnt|didnt|isnt|arent|wasnt|cant|wont/],
  zh: [/[不没]/],
}

/** The message starts by remarking on a thing, not by asking for one. */
export const remark: Cue = {
  points: 4,
  opening: true,
  en: [/it|its|this|that|thats|they|theyre|these|those|the/],
  zh: [],
}
