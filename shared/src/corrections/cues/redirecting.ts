import type { Cue } from '../cue.ts'

/** A bare "don't". */
export const prohibition: Cue = {
  points: 7,
  stated: true,
  en: [
    /(^|but |just |please |and |so |also |§ )dont(?! (worry|forget|hesitate|know|see|understand|have|get|think|care|mind))/,
    /(?<!(i|we|they|that|which|users) )dont (use|add|change|touch|create|make|do|put|show|remove|delete|edit|modify|write|run|include|just|hard\w{0,6})/,
    /(lets|you|we|please) not|(try|sure|it|this) (to not|not to)|^never|^avoid|leave (\w+ ){1,3}alone|no more(?! than)/,
  ],
  zh: [
    /(?<!要)不要(?!紧|忘|出错|担心|影响|遗漏|破坏|超过)/,
    /(?<![分区类级特识个性差告判辨派鉴组])别(?![的人名处忘墅])/,
    /不准(?!确|备)|不许|严禁|^勿|^禁止|^不再/,
  ],
}

/** The message leads with what is not wanted. That answers earlier work even at the start of a session. */
export const leadingBan: Cue = {
  points: 9,
  opening: true,
  en: [
    /(i |we |you )?(dont (want|need|like|use|add|put|create|make|show|remove|delete)|shouldnt|stop \w+ing|never(?! mind))/,
  ],
  zh: [/[你我]?们?(不要|别|不许|不准|不需要|不用|不想|不希望|不应该|不能)/],
}

/** The agent is to stop what it keeps doing. */
export const halt: Cue = {
  points: 12,
  en: [
    /(^|to |you |please |just |and )(stop|quit) (\w{2,14}ing|with|that)/,
    /dont (keep|ever|do that$|do this$|just|assume|guess|make up|be)|enough with/,
    /(dont|stop|no) wast\w{1,3}|calm down|slow down|(less|no) (talk|talking|yap\w{0,4}|fluff|explanations?)|be (more )?(concise|brief|direct|honest)|dont (tell|give|ask) me/,
  ],
  zh: [
    /(不要|别)(再|老|总|一直|每次|动不动|乱|随便|自己|给我|这样|这么|瞎|猜)/,
    /[少别]废话|不要废话|说重点|说人话|(不要|不用|别|不需要)(解释|问我|总结|道歉|询问)/,
  ],
}

/** The user does not want or need what is there. */
export const unwanted: Cue = {
  points: 8,
  stated: true,
  en: [
    /(i|we|you) (\w+ )?(dont|didnt|never) (\w+ )?(want|wanted|need|care about)/,
    /dont think (\w+ ){1,4}(want|need|needs|should|right|correct|good|necessary|makes?|true|helps?|belongs?|best)/,
    /no (need|reason|point)|(not|isnt|arent) (really )?(needed|necessary|required|relevant)|(doesnt|dont) (need|have) to|^dont (need|want)/,
    /^not? (\w+ ){1,3}(needed|please)$|^(absolutely )?no (?!(new )?(code|changes?|edits|luck|errors?|idea|difference))[a-z§]+( [a-z]+)?$/,
    /neither .{1,30}(necessary|needed)|(is|are) no longer (needed|necessary|relevant)|i can do without|(we|i) (dont|wont) (do|have|support) (that|those|this)$/,
  ],
  zh: [/(?<!需)不需要|(?<![用就我])不用|不想|不希望|不必(?!要的)|没有?必要|无需|用不[着到上]|我不要|不要了/],
}

/** What should not be so. */
export const shouldNot: Cue = {
  points: 9,
  stated: true,
  en: [
    /shouldnt(?! (be )?happen)|mustnt|should (never|only|just|still)|should (be|have) no|(nothing|no \w+) should/,
    /(not|isnt|arent) (supposed|meant) to|should(ve| have) (been|\w{2,12}ed)|(we|you) cant (just|have|use|do)/,
  ],
  zh: [/不应|不该|不可以|不能(只|直接|这样|这么|随便|有|改|写|删|是|把|出现|放)/],
}

/** What should be so. */
export const should: Cue = {
  points: 7,
  stated: true,
  en: [
    /(?<!^|(what|how|where|which|when|i) )should(?! (i|we|work))/,
    /(needs?|has|have) to (be|match|stay|go|look)|must be|belongs? (in|to|on)/,
  ],
  zh: [/(?<!我)应该(?!怎|如何|能|可以|没问题|是(因为|没))|应当|应为|才对|才是|才行|要的是/],
}

/** This, not that. */
export const contrast: Cue = {
  points: 8,
  stated: true,
  en: [
    /(^|and |but )not(?! (sure|working|yet|found|able|showing|bad|only|a big|worth|now|too|even|really))/,
    /(?<!(or|if|im|still|why|whether|also|does|will|may|might|but) )not (the|a|an|just|in|on|at|from|for|like|this|that|my|all|inside|§)/,
    /(instead of|rather than) \w{2,14}ing/,
    /(use|do|try|put|make) (\S+ ){1,4}instead$/,
    /(isnt|arent|not) .{1,50} but (rather|on|in|a|an|the|to|for|by|from)/,
    /(isnt|arent|doesnt) .{1,50}\n(its|theyre|they are|this is|it should)/,
  ],
  zh: [
    /而不是|而非|而是|(?<!是)不是(?!很|太|特别)|并非/,
    /还是(用|使用|改用|换|按)\S{0,20}( \S{1,20} )?[吧好]|应该(用|使用|放|改|写|先|在)/,
    /而不要|而不应/,
  ],
}

/** Another way is named. */
export const alternative: Cue = {
  points: 3,
  stated: true,
  en: [
    /instead|rather/,
    /(another|other|different|better|simpler|cleaner|right|proper|correct) (way|approach|method|solution|place)/,
    /something (else|different)|rethink|reconsider|^(try|use) /,
    /(would|might|itd|will) be (\w+ )?(better|cleaner|simpler|nicer|easier)|makes? more sense|(what|how) about (we|just|using)|what if we just/,
  ],
  zh: [/[改换]用|换(一?[个种])|(其他|别|更好)(的)?(方法|方式|办法|方案)|还是(改|放|保|要)|[改换][成为]/],
}

/** Less than was done would do. */
export const narrowing: Cue = {
  points: 3,
  stated: true,
  en: [
    /^(just|only)|(i|we) (just|only) (want|need|wanted)|(can you|can we|lets|to) just/,
    /^(keep|leave)|leave (\w+ ){1,3}as|simplify|simpler|keep it/,
  ],
  zh: [/只(需|要|想|保留|改|用|显示|留|能|是)|就(好|行|可以|够)|即可|直接/, /保持|保留|维持|简单[点一]|简洁|精简/],
}

/** A turn against what was just said. */
export const turn: Cue = {
  points: 5,
  opening: true,
  en: [
    /(.{0,40}\s)?(but|actually|however|wait|except)|hm+|sorry|oops|on second thought/,
    /.{0,60} (though|tho)$/,
    /.{0,30}\n(however|but)/,
    /already|(i|we|ive|weve) (have )?already/,
  ],
  zh: [/(.{0,12}\n)?(但|可是|不过|其实)|抱歉|不好意思/],
}

/** Made-up data stands where real data was wanted. */
export const standIn: Cue = {
  points: 8,
  stated: true,
  en: [
    /(these|those|this|that|they|theyre|its|thats|still) (is |are )?(just |only |all |still )+(an? )?(placeholders?|dummy|fake|stubs?|mock(ed)? data)/,
    /(real|actual) (\w+ )?(data|values|numbers|content|implementation)\s(not|instead of|rather than)/,
    /(placeholders?|dummy|fake|mock(ed)?)\b[^]{0,60}(i (want|need)|use) (the )?(real|actual)/,
  ],
  zh: [
    /(都是|还是|只是|全是)(假|模拟|虚拟|占位|写死)的?(数据|符|内容)|(假|模拟|虚拟|占位)的?(数据|符)[^]{0,20}[要用]真实/,
  ],
}

/** The user names their platform, against what the agent took it to be. */
export const platform: Cue = {
  points: 8,
  stated: true,
  en: [
    /^(but )?(im|were|this is|thats) (on|using|running) (an? )?(windows|mac|macos|linux|ubuntu|wsl|powershell|zsh|fish)( \w+)?(\n| so | and | but ).{0,40}(command|commands|doesnt exist|isnt available|theres no|dont have|not)/,
  ],
  zh: [
    /我(用的|这里|这边|的?(系统|电脑|环境))?是 ?(windows|win|mac|linux|ubuntu|powershell)[^]{0,30}(命令|没有|用不了|不能用)/,
  ],
}

/** What the agent is doing is to wait for something else. */
export const reordering: Cue = {
  points: 8,
  stated: true,
  en: [/^hold off on|^before you (go on|continue|go any further)/],
  zh: [/先(别|不要|不用).{1,20}\n?(你|我们)?先/],
}
