import type { Cue } from '../cue.ts'

/** Something is broken, which says nothing of how the agent should work. */
export const failure: Cue = {
  points: -1,
  en: [
    /errors?|exception|crash\w{0,3}|fail(s|ed|ing)?|times? out|timed out|broken|persists?|bug|[45]0\d/,
    /(not|isnt|arent|doesnt|didnt|wont) (\w+ )?(work|load|show|display|render|start|open|appear|run|updat|sav|fix|visible|help)\w{0,3}/,
    /nothing (happen|change)\w{1,2}|did nothing|(cant|dont) see|same (issue|problem|thing|result)|no (luck|change|difference|effect)|still (there|happen\w{1,3}|the same)/,
    /(isnt|not) (\w+ ){1,2}work(ing)?|(not|isnt) going through|doesnt exist/,
    /why (is|does|are|do) (it|this|the|my) .{0,60}(not|fail\w{0,3})|(not|doesnt|isnt) (\w+ ){1,3}(working|connecting|loading)|not found|debug|whats going on|cant be \w+ed/,
  ],
  zh: [
    /报错|错误|失败|异常|崩溃|闪退|卡死|空白|无法|没反应|没有?(任何)?(变化|效果|生效|解决|显示|用$)|不显示|不生效|打不开|有问题|还是(不行|一样)/,
    /(为什么|怎么)\S{0,12}(不|没)(能|会|显示|出现|生效)|是为什么|怎么回事|bug|排查|(什么|确认|找|定位|锁定|分析|问题的?)\S{0,2}原因|没有?(修复|成功|出现)|有一?个问题|没有?办法/,
  ],
}

/** New work. */
export const newTask: Cue = {
  points: -5,
  opening: true,
  en: [
    /((can|could) (you|we) |lets |i want to |i would like to |id like to |help me |we need to )?(please |also )?(create|add|build|implement|write|generate|set up|install|review|analy[sz]e|explain|include|plan|design|investigate|run|commit)/,
    /next|new (task|feature)|i have (a|an)|heres|here is/,
  ],
  zh: [
    /你?(帮我|给我)?(创建|新建|新增|添加|增加|实现|生成|编写|写|设计|分析|检查|优化|根据|接下来|阅读|介绍|解释)|帮我|你是一/,
  ],
}

/** The parts of a written brief, whose do's and don'ts are about that task alone. */
export const brief: Cue = {
  points: -10,
  en: [
    /^(goal|task|context|requirements?|constraints|objective|acceptance criteria|steps|scope|deliverables?|verify|output|focus on|instructions)$/,
  ],
  zh: [/^(目标|任务|背景|要求|需求|约束|验收标准|步骤|功能)(如下)?$/],
}

/** A "don't" that only fences in this task, or holds the agent back for now. */
export const taskLimit: Cue = {
  points: -3,
  en: [
    /(dont|no|without) (\w+ ){1,5}(yet|for now)|^no (new )?(code|changes|edits)|^just (tell|answer|explain|report|a question)/,
    /dont (change|modify|edit|write|touch|implement|make|do) (any|anything|code)/,
  ],
  zh: [
    /(先|暂时)(不要|别|不用|不)\S{0,2}(改|写|动|实现|执行)|不要(修改|改动?|写|动|改变)(任何|其他|其它|代码)|其他\S{0,4}不[变动要]/,
    /(不要|别)\S{0,8}(以外|之外|无关)的|不要(直接)?改代码/,
  ],
}

export const approval: Cue = {
  points: -2,
  opening: true,
  en: [
    /not bad|yes|yep|yup|y|sure|great|perfect|nice|good|awesome|cool|excellent|thanks|thank you|agreed?|i agree|go ahead|continue|proceed/,
    /(that |it |this )?(looks|sounds) (good|great)|(that|it) work(s|ed)|i (like|love)|youre (\w+ )?(right|correct)/,
  ],
  zh: [/好的?$|很好|非常好|不错|可以了?$|是的|对的?$|谢谢|继续|完美|没错|同意/],
}

/** Asking in order to learn. */
export const inquiry: Cue = {
  points: -4,
  en: [
    /^(what|whats|how|where|which|is there|are there|should (i|we)|do (i|we)|can i|would it|is it|does) .{0,200}\?/,
    /^(how (do|can|to)|what (is|are|does)|explain)|what do you (think|suggest|recommend)|let me know|wondering|curious/,
  ],
  zh: [/如何|是否|有没有|是什么|什么是|什么意思|哪[些个]|怎么(做|办|用|配置|实现)|要不要|请问|我想(知道|了解|问)|区别/],
}

/** A "no" that closes the matter. */
export const contentment: Cue = {
  points: -6,
  en: [
    /^(no|nope|nah)\s(\w+\s)?(problems?|worries|thanks|thank you|rush|all good|(its|thats|im|were) (fine|ok|okay|good|all|it|enough|perfect))/,
    /^(never ?mind|no need|not (yet|now|really))$|dont worry|my (bad|mistake|fault)|i was wrong/,
  ],
  zh: [/^(不用了?|不需要了?|不了|没有了?)\n?(谢谢|就这样|可以了)|没关系$|不客气|是我(的问题|[搞弄看]错)|^我[搞弄看]错/],
}
