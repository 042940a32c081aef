import type { Cue, Phrases } from '../cue.ts'

/** Something is broken, which says nothing of how the agent should work. */
export const failure: Cue = {
  points: -4,
  en: [
    /errors?|exception|crash\w{0,3}|fail(s|ed|ing)?|times? out|timed out|broken|persists?|bug/,
    /(not|isnt|arent|doesnt|dont|didnt|wont) (\w+ )?(work|load|show|display|render|start|open|appear|run|updat|sav)\w{0,3}(?<!^dont \w+)/,
    /nothing (happen|change)\w{1,2}|(cant|dont) see|same (issue|problem)/,
  ],
  zh: [
    /报错|错误|失败|异常|崩溃|闪退|卡死|空白|无法|没反应|没有?(变化|效果|生效|解决|显示)|不显示|不生效|打不开|有问题/,
  ],
}

/** New work. */
export const newTask: Cue = {
  points: -3,
  opening: true,
  en: [
    /((can|could) (you|we) |lets |i want to |help me )?(please |also )?(create|add|build|implement|write|generate|set up|install|review|analy[sz]e|explain|update)/,
  ],
  zh: [/你?(帮我|给我)?(创建|新建|新增|添加|增加|实现|生成|编写|写|设计|分析|检查|优化|根据|接下来)|帮我/],
}

export const approval: Cue = {
  points: -4,
  opening: true,
  en: [
    /yes|yep|yup|sure|great|perfect|nice|good|awesome|cool|excellent|thanks|thank you|looks good|go ahead|continue|proceed/,
  ],
  zh: [/好的?$|很好|非常好|不错|可以了?$|是的|对的?$|谢谢|继续|完美/],
}

export const inquiry: Cue = {
  points: -3,
  en: [
    /^(what|whats|how|where|which|is there|are there|should (i|we)|do (i|we)|can i|would it|is it) .{0,200}\?/,
    /^(how (do|can|to)|what (is|are|does)|tell me|explain)/,
  ],
  zh: [/如何|是否|有没有|是什么|什么是|哪些|怎么(做|办|用|配置|实现)|能不能|可不可以|要不要/],
}

/** Set phrases that only look like an objection. They are cut out before any cue is sought. */
export const harmless: Phrases = {
  en: [/no (problem|worries|thanks|thank you)|all good|never ?mind/],
  zh: [/没问题|没关系|不用了|不客气/],
}
