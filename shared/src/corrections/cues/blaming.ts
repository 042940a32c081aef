import type { Cue } from '../cue.ts'

/** Why did you…? */
export const challenge: Cue = {
  points: 12,
  en: [
    /why (the \w+ |on earth |tf )?(did|didnt|do|dont|are|arent|would|have|havent|were|cant|wont) you(?! think)/,
    /why (you|youre|youve)|why (not just|even|so many|did i have to)/,
    /why (are|arent|did|do|would) we (\w+ )?(us|hav|need|add|creat|do|mak|chang|remov|keep|put|call)\w{0,3}/,
    /what (the \w+ )?(are you (even )?(doing|talking)|did you (just )?do|(have you|youve) done)/,
    /who (said|told|asked)|where did you get|(dont|didnt|cant|arent|havent) you|did you (even|not|just|forget|remove|delete|change)/,
    /shouldnt (it|we|you|this|that|they|the|there)/,
    /why (wouldnt|would|cant|dont|not) (we |you )?(not )?(just|simply|use|reuse)/,
    /i thought (we|you|i said|the (plan|idea|point))|(no one|nobody) (said|asked)|since when|didnt (we|i) (\w+ )?(say|agree|decide|tell|ask|remove|do)/,
    /do we (really|even|actually) need|(is|was) (this|that|it) (really |even )?(necessary|needed)|whats the point/,
    /why (is|are) there (an?|so many|two|all these) (?!(\w+ )?(error|warning|gap|delay|difference|problem|issue|bug|space)s?\b)\w+/,
    /why (is|are) (\S+ ){1,4}(hard-? ?coded|duplicated|mocked|commented out|(still |even )(here|there))/,
  ],
  zh: [
    /你(为什么|怎么|干嘛|咋)(?!看|认为|理解|想|知道|样)/,
    /(为什么|(?<![该要])怎么|干嘛)(你|又把|还要|还在用|不用|不按|不直接|不使用|给我)|(为什么|干嘛)(要?把|要(改|删|加|用|新|创|写|去|引入|增加|添加|安装|单独|额外))|^怎么把\S{1,20}了/,
    /谁(让|叫|要|告诉)你|你(到底|这是)?在?(干|做|搞|改|写)(了些?|的)?(嘛|什么|啥)/,
    /(?<!是)不是(应该|说|要|已经|有|让)|你(是不是|有没有)(没|忘|搞|理解|认真|看|把)/,
  ],
}

/** A doubt, which may be plain curiosity. */
export const doubt: Cue = {
  points: 6,
  en: [
    /why|are you sure|(is|do|are) (this|that|we|it) (really|even|actually)/,
    /^(isnt|arent|didnt|wouldnt|wasnt) (it|that|this|there|we|they|the)|^dont we|did you (actually|really)|what happened to|where did \w+ .{0,30}go/,
    /i thought|i expected|i was (expecting|hoping)/,
  ],
  zh: [/为什么|你确定|真的\S{0,12}吗|怎么(又|还|没|不|变|是|都)|有必要/],
}

/** I said…, I meant… */
export const reminder: Cue = {
  points: 13,
  en: [
    /(i|we|ive|weve) (have |had )?(just |already |clearly |specifically |explicitly |only |literally )?(said|told|asked|meant|specified|mentioned|requested|agreed|wanted|decided)(?<!(exactly|thats|just) what i \w+)/,
    /i (didnt|never|dont) (say|said|ask|asked|tell|told|mean|approve)/,
    /(?<!(exactly|thats|just) )what i (\w+ )?(mean|want|need|was|am|wanted)( is| was| to|$)|^i mean|my (point|question) (is|was|still)/,
    /(im|i was|were) (not )?(talking about|asking|telling|referring|saying)/,
    /how many times|for the last time|once again|(re-?read|read) (my|what i)|let me (clarify|rephrase|be clear)|to (be clear|clarify)/,
    /(as|like) (requested|instructed|discussed|agreed)|my (instructions?|request|rules?)/,
    /i (do|did) (want|need|say|ask)|i gave you|(last|every) time (you|i asked)|the (whole )?(point|idea|goal) (was|of)/,
  ],
  zh: [
    /我(的)?意思|我是(说|指|想|要|让|叫|问|希望)|(我(说|要|想要|问|需要|想说)|(^|我)指)的是(?!什么)/,
    /(我|都|已经|刚才?|之前|前面|不是)(跟你|和你|就|有)?(说|讲|强调|提|要求|提醒)(过|了)/,
    /我(没有?|并没有?|又没|什么时候)(让|叫|要|说)/,
    /我(只是?)?(让|叫)你|告诉过你|[几多]少?[遍次]了|再(说|强调)一[遍次下]|[跟和]你说|我的(要求|需求)是|纠正|更正一下|澄清/,
    /我(之前|刚才?)?(说|讲|表达)(错|的不)|没(说|讲|表达)清楚/,
  ],
}

/** The agent left something out. */
export const omission: Cue = {
  points: 10,
  en: [
    /(you|youve) (\w+ )?(forgot|forgotten|missed|skipped|ignored|omitted|overlooked|left|failed|lost)/,
    /(?<!if )you (\w+ )?(didnt|havent|never|arent|werent|dont (understand|get|listen|seem))|youre (\w+ )?(not|missing|ignoring|forgetting)/,
    /you only (\w+ed|did|made)/,
    /your (\w+ ){1,3}(ignores|misses|omits|skips|overlooks|forgets|leaves out|(doesnt|fails to) (handle|cover|consider|account|take))/,
  ],
  zh: [
    /(?<!如果)你(还是?|并|根本|都|也|好像|似乎|完全|是不是|怎么|又)?(没(?!问题)|忘|漏|忽略|少|只[改做写加])/,
    /漏[了掉]|遗漏了|忘[了记]\S{0,2}[加改写删]|没有?(按照?|遵[守循照]|根据|参[考照])/,
    /(你的?\S{1,6}|方案|写法|实现)(忽略了|没有?考虑)/,
  ],
}

/** The agent did harm, too much, or something dishonest. */
export const overreach: Cue = {
  points: 11,
  en: [
    /(?<!(if|have|once|after|when) )(you|youve) (?!can |could |should |to |will )(\w+ )?(broke|broken|removed|deleted|changed|messed|ruined|destroyed|overwrote|replaced|screwed|lied|duplicated|kept|assumed|invented|introduced|reverted|went|keep \w+ing)/,
    /youre (\w+ )?(still|just|making|breaking|changing|using|doing|overthinking|guessing|lying|assuming|confusing|repeating|adding|creating|looking|editing|going|getting|trying|mixing|confused)/,
    /over-?(engineered|complicat\w+|thinking|kill|did)|hallucinat\w{1,3}|(made|making) (\w+ )?up$|band-?aid|hacky|a hack|too far|overboard/,
    /without (asking|my|permission|telling|checking)/,
  ],
  zh: [
    /你(怎么|刚才?|却|还)?(又|一直|总是|老是|还是|还在|把\S{1,20}(了|掉))/,
    /擅自|私自|自作主张|自己(随便|乱|编|发挥)|乱(改|写|删|加|动|来|搞|编)|骗|造假|编造|捏造|敷衍|糊弄|偷懒|过度设计|多此一举|画蛇添足/,
    /[改弄搞删](坏|乱|没|丢|崩|复杂)|被你|想复杂|误删/,
  ],
}

/** The agent's own work is the subject. */
export const yourWork: Cue = {
  points: 5,
  en: [
    /(you|youve) (just |have |only |already |recently )?(\w{2,12}(?<!ne|suggest|recommend|mention|propos|list|describ|outlin|identifi)ed|made|did|wrote|put|gave|built)/,
    /your (\w+ )?(changes?|code|fix|approach|solution|version|implementation|edits?|answer|design|logic)|yours/,
    /(that|what|which|one|thing) you (just )?\w{2,12}ed/,
  ],
  zh: [
    /你(刚|之前|上次|这|现在|的(?!建议|方案|想法|意见|理解|意思))|你(写|改|做|加|给|生成|修改|设计|实现|用)[的得了]/,
  ],
}

/** What the agent ought to do. */
export const instruction: Cue = {
  points: 6,
  stated: true,
  en: [
    /you (should|need to|have to|must|cant|dont|were|are to)/,
    /(look|check|read|think|try) (\w+ )?(again|carefully|harder|closely|closer)|(do|fix) it (right|properly|correctly)|rewrite (it|this|that)|redo/,
    /(try|do it) again|think (about it|clearly|deeply)/,
    /(lets|to|please) (back up|step back|zoom out|take a step back|stay (\w+ )?focused|focus)|^(back up|step back|zoom out)|root cause/,
    /forget (about )?(everything|the|all)|(actually|really) (read|run|test|check|fix|look|do)/,
  ],
  zh: [
    /你(应该|不能|不要|必须|得|要|只|不)/,
    /(好好|仔细|认真|再)(想|看|读|思考|检查)|重新(写|做|设计|改|修改|调整|思考|理解|看)|重[写做]/,
  ],
}
