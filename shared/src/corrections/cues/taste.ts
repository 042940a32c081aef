import type { Cue } from '../cue.ts'

export const dislike: Cue = {
  points: 10,
  en: [
    /(dont|didnt) (\w+ )?(like|love|prefer|care for)|i (\w+ )?(hate|dislike)|not (a (\w+ )?fan|happy|satisfied|loving|liking|feeling|convinced|sold|impressed)/,
    /ugly|hideous|awful|terrible|horrible|horrendous|gross|sucks|atrocious|disgusting|amateur\w{0,3}|unprofessional|(is|its|thats|like) (garbage|trash|bad)/,
    /(looks?|feels?|sounds?|reads?) (\w+ ){0,3}(bad|worse|weird|off|odd|cheap|silly|awkward|strange|boring|bland|dated|generic|plain|cramped)/,
  ],
  zh: [
    /不(太|是很|怎么|够)?(喜欢|满意|好看|美观|优雅|自然|协调|理想|专业|直观|友好)/,
    /讨厌|丑|难看|[太很好][差土怪]|别扭|违和|突兀|不太好|(效果|感觉|体验|设计|样式|[写做改][得的])\S{0,2}(不好|不行|一般)/,
  ],
}

/** Too much or too little of something. */
export const excess: Cue = {
  points: 8,
  en: [
    /(?<!(not|me|it|this|that|them) )too (?!many requests|bad|late|and|but|so|if|to|the|i|we|please|also|for|in|with|as)[a-z]{3,14}/,
    /(not|isnt|arent) (\w+ ){1,2}enough|overly|unnecessarily|(is|are|its|thats|seems) (\w+ )?(redundant|pointless|useless|excessive|unnecessary|noise|repeated|repetitive)/,
    /(is|are|its|thats|bit|kinda|very|so) (weird|confusing|cluttered|messy|a mess|clunky|distracting|annoying|huge|tiny|unclear|much$)/,
    /hard to (read|see|follow|use|understand)/,
    /(bit|little|tad|kinda|kind of|really|so|very) (big|small|large|long|wide|narrow|dark|bright|tight|busy|excessive|verbose|complicated)/,
    /cramped|crowded|squished|squashed|bloated|convoluted|(feature|scope) creep/,
    /(is|are|its|seems?|feels?|looks?) (still )?a (little|bit|tad|touch) (?!better|more)\w+/,
    /tone (it |that )?down|dial (it |that )?(back|down)/,
  ],
  zh: [
    /(?<!不)太(?!好了|棒|感谢|阳|空|平)|过于|不够|过[大小多长短高低宽窄]|偏[大小暗亮左右上下高低]/,
    /[是很]多余|多余了|啰嗦|冗长|(有一?[点些]|稍微有点|比较|略)(大|小|多|少|怪|[凌混杂]?乱|长|短|深|浅|高|低|宽|窄|挤|拥挤|重|丑|复杂|粗|细|暗|亮|空|单调|突兀|生硬|麻烦|繁琐|简陋|远|近)|奇怪|怪怪|看不清/,
    /[挤贴堆粘][在到]一[起块]|看不出|不明显/,
  ],
}

/** The result is to be nudged. */
export const tweak: Cue = {
  points: 6,
  stated: true,
  en: [
    /(make|be) (\S+ ){0,4}(bigger|smaller|larger|shorter|longer|wider|narrower|darker|lighter|thinner|more|less)/,
    /(exactly|just|more|be|look|them|it) like|same as|to match|(move|put) (it|them|that)|(fix|change|make) (it|that|them)/,
  ],
  zh: [
    /[再在稍更]\S{0,4}(一点|一些|点$)|[大小高低宽窄深浅上下左右]一[点些]|[一同]样的?$|一致|修正/,
    /[往向][上下左右]|(调|改|放|缩|加|变)[大小高低宽窄长短]/,
  ],
}

/** The present result is described, usually to set it against the wanted one. */
export const presentState: Cue = {
  points: 3,
  stated: true,
  en: [/still|right now|currently|now (it|its|the|there|theres|they)|(is|are) missing|im (getting|seeing)/],
  zh: [
    /还是|仍然|依然|依旧|还未|还没|(现在|目前|当前)(的|是|这)|少了|缺少|多了|变成了|不见了|没了/,
    /没有?\S{0,4}了$|看起来|看上去/,
  ],
}

export const wish: Cue = {
  points: 4,
  stated: true,
  en: [/(i|we) (want|need) (it|them|this|that|the|these|those|you|a single|all|only)|make sure|i (think|feel)/],
  zh: [/我(希望|想要|要|需要|觉得|认为)|需要(使用|用|是|的是)/, /要(弄|做|改|放|和|跟|把|用|显示|保)/],
}
