import type { Cue } from '../cue.ts'

/** Why did you…? */
export const challenge: Cue = {
  points: 11,
  en: [
    /why (the \w+ |on earth )?(did|didnt|do|dont|are|arent|would|have|havent|were|cant|wont) you(?! think)/,
    /why (you|youre)/,
    /why (are|arent|did|didnt|do|would) we/,
    /what (the \w+ )?(are you doing|did you do|have you done)/,
    /who (said|told|asked)/,
    /shouldnt (it|we|you|this|that|they|the|there)/,
  ],
  zh: [
    /你(为什么|怎么|干嘛|咋)(?!看|认为|理解|想)/,
    /(为什么|怎么|干嘛)(你|要|又把|把|还要|不用|不按|不直接|给我)/,
    /谁(让|叫|要)你|你在(干|做|搞)(嘛|什么|啥)/,
    /不是(应该|说|要)/,
  ],
}

/** A doubt, which may be plain curiosity. */
export const doubt: Cue = {
  points: 4,
  en: [
    /why/,
    /are you sure|i thought|(is|do|are) (this|that|we|it) really|^(isnt|arent|didnt|wouldnt|dont we)/,
    /did you (even|actually|really|just)/,
  ],
  zh: [/为什么|你确定|真的\S{0,12}吗|不是\S{1,20}吗/],
}

/** I said…, I meant… */
export const reminder: Cue = {
  points: 11,
  en: [
    /(i|we|ive|weve) (\w+ )?(said|told|asked|meant|specified|mentioned|requested|agreed|wanted)/,
    /i (didnt|never) (say|ask|tell|mean|approve)/,
    /what i (mean|want is|need is|was)|i mean(?! i)|my point/,
    /(im|i was|were) (not )?(talking about|asking|telling|referring|saying)/,
    /how many times|for the last time|once again|(re-?read|read) (my|what i)/,
  ],
  zh: [
    /我(的)?意思|我是(说|指|想|要|让|叫|问)|我(说|指|要|想要|问|需要)的是/,
    /(我|都|已经|刚才?|之前|前面)(跟你|和你|就)?(说|讲|强调|提|要求)(过|了)/,
    /我(没有?|并没有?|又没)(让|叫|要|说)/,
    /我(让|叫)你|告诉过你|[几多]少?[遍次]了|再说一[遍次]|跟你说/,
  ],
}

/** The agent left something out. */
export const omission: Cue = {
  points: 10,
  en: [
    /(you|youve) (\w+ )?(forgot|forgotten|missed|skipped|ignored|omitted|overlooked|left|failed)/,
    /you (\w+ )?(didnt|havent|never|arent|werent)|youre (\w+ )?(not|missing|ignoring|forgetting)/,
  ],
  zh: [/你\S{0,4}(没(?!问题)|忘|漏|忽略|少)/, /漏[了掉]|遗漏|忘[了记]\S{0,2}[加改写删]|没有?(按照?|遵[守循照])/],
}

/** The agent did harm, too much, or something dishonest. */
export const overreach: Cue = {
  points: 10,
  en: [
    /(you|youve) (\w+ )?(broke|broken|removed|deleted|changed|messed|ruined|destroyed|overwrote|replaced|screwed|lied|duplicated|keep|kept)/,
    /youre (\w+ )?(still|just|making|breaking|changing|using|doing|overthinking|guessing|lying|assuming|confusing)/,
    /over-?(engineer|complicat|think|kill|do)\w{0,4}|hallucinat\w{1,3}|(made|making) (\w+ )?up|band-?aid|hacky|cheating/,
    /without (asking|my|permission|telling|checking)/,
  ],
  zh: [
    /你\S{0,3}(把|又|一直|总是|老是)/,
    /擅自|私自|自作主张|随便|随意|乱(改|写|删|加|动|来|搞|编)|骗|造假|编造|敷衍|糊弄|偷懒|过度|多此一举/,
    /[改弄搞](坏|乱|没|丢|崩)|被你/,
  ],
}

/** The agent's own work is the subject. */
export const yourWork: Cue = {
  points: 4,
  en: [
    /(you|youve) (just |have |only |already )?(\w{2,12}(?<!ne)ed|made|did|wrote|put|gave|said|built)/,
    /your (\w+ )?(changes?|code|fix|approach|solution|version|implementation|edits?|answer|plan)|yours/,
  ],
  zh: [/你(刚|之前|上次|这|现在|的(?!建议|方案|想法|意见|理解))|你\S{1,4}的/],
}

/** What the agent ought to do. */
export const instruction: Cue = {
  points: 5,
  en: [/you (should|need to|have to|must|cant|dont|were)/],
  zh: [/你(应该|不能|不要|必须|得|要|只|不)/, /(好好|仔细|认真)(想|看|读|思考|检查)|重新/],
}
