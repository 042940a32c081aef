import type { Cue } from '../cue.ts'

/** A bare "don't". */
export const prohibition: Cue = {
  points: 8,
  en: [
    /(^|but |just |please |and |so |also )dont(?! (worry|forget|hesitate|know|see|understand|have|get|think|care|mind))/,
    /dont (use|add|change|touch|create|make|do|put|show|remove|delete|edit|modify|write|run|include|hard\w{0,6})/,
    /(stop|quit) (\w{2,14}ing|with|it|that)/,
    /lets not|(try|sure) (to not|not to)|^never(?! mind)|^avoid|no more(?! than)/,
  ],
  zh: [
    /(?<!要)不要(?!紧|忘|出错|担心)/,
    /(?<![分区类级特识个性差告判辨派鉴])别(?![的人名处忘])/,
    /不准(?!确)|不许|不允许|禁止|严禁|请勿/,
  ],
}

/** The user does not want or need what is there. */
export const unwanted: Cue = {
  points: 9,
  en: [
    /(i|we) (\w+ )?(dont|didnt|never) (\w+ )?(want|wanna|wanted|need)/,
    /dont think (we|you|i|that|thats|this|it|its) (\w+ )?(want|need|should|right|correct|good|necessary|makes?)/,
    /no need|(not|isnt|arent) (really )?(needed|necessary|required)|(doesnt|dont) (need|have) to/,
  ],
  zh: [/(?<!需)不需要|(?<!用)不用|不想|不希望|不必|没有?必要|无需|用不[着到上]|我不要/],
}

/** What should not be so. */
export const shouldNot: Cue = {
  points: 8,
  en: [/shouldnt|mustnt|should (never|only)|(not|isnt|arent) (supposed|meant) to|should(ve| have) (been|\w{2,12}ed)/],
  zh: [/不应|不该|不可以|不能(只|直接|这样|这么|随便|用|有|改|写|删)/],
}

/** What should be so. */
export const should: Cue = {
  points: 4,
  en: [/(?<!^|(what|how|where|which|when) )should(?! (i|we))/, /(needs?|has|have) to be|must be/],
  zh: [/应该|应当|才对|才是|才行/],
}

/** This, not that. */
export const contrast: Cue = {
  points: 8,
  en: [
    /(^|and |but )not(?! (sure|working|yet|found|able|showing|bad|only|a big))/,
    /(?<!(or|if|its|thats|im|youre|still|why|were|theyre|whether|also|does|will) )not (the|a|an|just|in|on|from|to|for|like|this|that|my|all|§)/,
  ],
  zh: [/而不是|而非|而是|(?<!是)不是(?!很|太)/],
}

/** Another way is named. */
export const alternative: Cue = {
  points: 5,
  en: [/instead|rather|(another|other|different|better|simpler|cleaner) (way|approach|method|solution)/],
  zh: [/[改换]用|换(一?[个种])|其他(的)?(方法|方式|办法|方案)|还是(用|使用|改|换|按|放|保)/],
}

/** Less than was done would do. */
export const narrowing: Cue = {
  points: 4,
  en: [
    /^(just|only)|(i|we) (just|only) (want|need|wanted)|(should|can you|can we) just|only$/,
    /^(keep|leave)|leave (\w+ ){1,3}(alone|as)/,
  ],
  zh: [/只(需|要|想|保留|改|用|显示|留|能)|就(好|行|可以|够)|即可|直接/, /保持|保留|维持/],
}

/** A turn against what was just said. */
export const turn: Cue = {
  points: 3,
  en: [/^(but|actually|however|wait|hm+|um+|uh+|sorry|except)|actually/],
  zh: [/^(但|可是|不过|其实|等等)/],
}
