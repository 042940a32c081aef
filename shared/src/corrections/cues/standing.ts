import type { Cue } from '../cue.ts'

/** A preference that reads as general, without saying that it is to last. */
export const preference: Cue = {
  points: 10,
  stated: true,
  en: [
    /^(always|never)|(should|must|you|we|to|please|and) (always|never)/,
    /(i|id|we) (\w+ ){0,2}(prefer|rather)|preferred|my preference|(our|my) (convention|rule|standard|style|pattern)s?/,
    /going forward|moving forward|next time|^remember|^(just )?(a )?reminder|(we|i) (dont|never|only) use(?! .{0,30}anymore)/,
    /(every|each|any) ?time (you|we)|whenever (you|we)|(ask|tell|check with|confirm with) me (first|before)/,
    /let me (\w+ ){1,6}myself|(ill|i can|i will) (\w+ ){1,5}myself/,
    /(can|could|should) (you|we) always|(^|i want you to |you should )(be more|be less)|(?<!not )(just|only) (write|give me|show me) (the )?code/,
    /(do|run|test|check|fix|verify|find|figure|try) (\w+ ){1,3}yourself/,
    /(id like|i like|i want|i need) to (see|review|approve|confirm) (\w+ ){1,8}(first|before|each time)|(show|give) me (\w+ ){1,4}(first|before)|wait for (my|me)/,
    /(dont|never|not) .{0,60}ever|one (\w+ )?at a time|in every case|by convention|best practice is|i remind you/,
    /(write|add|create|make|update) (me )?(a|an|the|this|your|our) (\w+ )?(rule|memory) (that|to|so|for|about)/,
  ],
  zh: [
    /一律|永远(不|都|要|用)|始终(使用|用|要)|每次\S{0,14}(都要|都必须|记得|都得|请|都需要)/,
    /我(更|比较|一般|还是)喜欢|我\S{0,3}(习惯|偏好|倾向)|我喜欢用|记住(?!密码|我|用户)|非必要不|先(问|跟|和|告诉)我|(经过|征得|等)我(的)?(同意|确认)|我(可以)?自己(可以)?(来|会|运行|启动|测试|执行|跑)/,
    /(不要|别|不用|不需要)再?(创建|建立|新建|生成|写|新增|添加|加)\S{0,8}(文档|文件|档案|注[释解]|测试|脚本|总结)/,
    /(^|你|我)(以后|今后|下次)\S{0,12}(都(?![会能])|也|就|请|直接|记得)/,
    /先\S{1,12}[再在](修?改|写|动手|执行|回答|提交)|(改|写|做|修改|完成)完?之?后\S{0,4}(都要|记得|必须)|每(完成|改|做|写)\S{1,14}\n?\S{0,4}(都|就|更新|提交)/,
  ],
}

/** How to work, put as a plain request. */
export const method: Cue = {
  points: 8,
  stated: true,
  en: [
    /^keep (it|things|your \w+|\w+ messages|answers|responses|comments) (short|simple|brief|concise|minimal|clean|to)/,
    /(less|fewer|shorter) (comments|words|text|logs|logging|explanations?|files|emojis?)|more (simply|concisely)|in plain (english|words|terms)/,
    /(give|show|send) me the (full|whole|entire|complete) (file|code)/,
    /^let me (run|handle|test|commit|push|start|decide)|^ill (handle|run|commit|push) the|you (can|could) (\w+ ){1,4}yourself|you have (access|the tools)/,
    /^(ask|check|read|confirm|think|test|verify|look) (\w+ ){0,4}before/,
    /(after|before|with|on) (every|each) (change|edit|commit|step|task|push)|^(update|run|bump) .{1,40} whenever/,
    /^(follow|respect|obey) (the|our|my) (\w+ ){0,2}(conventions?|rules|style|patterns?|guidelines)|stick (to|with) (the|our|my|what)/,
    /^(all|every) (\w+ ){1,3}(must|should|needs?|has to|have to)|(is|are) (banned|forbidden|not allowed)$|isnt allowed/,
    /only (change|do|touch|edit|fix) what|^make (only )?minimal|careful not to|(we|you) avoid \w+ing/,
    /(do|fix|solve) (it|this|that) without \w+ing|thats (just )?a workaround|fix the (real|actual|underlying)/,
    /(theres|we) already (have )?an? \w+ for|^(use|reuse|edit) (the|our|my) existing|^(use|we use) (\w+ ){1,3}(rather than|here)/,
    /^we(re)? (use|using|on) \w+( here| in this \w+)?$|^i like (?!it|that|this|the|your|what|how|option)\w+/,
  ],
  zh: [
    /(回答|回复|说|讲|写|解释|代码)得?(简洁|简单|简短|精简|通俗|详细)一?[点些]|给我?完整的?(代码|文件)/,
    /我(确认|同意)了?之?后再|每次\S{0,10}都|完之?后?记得|一步一步来|(尽量|尽可能)(少|不|别|简|用|复用)|最小化?(改动|修改)/,
    /(按照?|遵[循守]|沿用|符合)\S{0,6}(风格|规范|约定|惯例)|统一(放|写|用|使用)|所有\S{1,8}都(要|必须|得)/,
    /在(原有?|现有的?|源)文件[上中里]?(进行)?修?改|有现成的|你自己(去|来|运行|执行|跑|查|测|看)/,
    /^(我们|项目|我)\S{0,4}用的是|^要(用|使用)|代码[要需]\S{0,2}[加写有]注释/,
  ],
}

/** Which language to write in, which is a standing wish whenever it is said. */
export const language: Cue = {
  points: 18,
  en: [
    /(answer|reply|respond|speak|talk|comments?|messages)( to me| with me)?( only| always)? (in )?(english|chinese|spanish|french|german|portuguese|russian|japanese|korean)|^(in )?(english|chinese) (please|only)/,
  ],
  zh: [
    /(用|说|讲|以)(简体|繁体)?(中文|英文|英语|汉语)(来|进行|[跟和与给]我|[再在]次?|重新){0,2}(回|交流|对话|沟通|解释|说|讲|写|输出|注释|$)/,
    /(中文|英文)(回[复覆答]|交流|对话)|(?<![^])中文(?![^])|(注[释解]|回[复覆答]|文档|提交[信讯]息)\S{0,8}(用|是|成|为|写)(中文|英文)|(希望|要|需要)(是|用)?(中文|英文)的?$/,
  ],
}

/** The project's own ways are invoked. */
export const convention: Cue = {
  points: 3,
  stated: true,
  en: [
    /anywhere|everywhere|ever|never|always|proper(ly)?|hard-? ?cod(e|ed|ing)|duplicat\w{1,3}|consistent|source of truth/,
    /(follow|use|reuse|match) (the|our|my) (\w+ )?(existing|same|pattern|conventions?|rules?|style)|we (already )?(have|use)|thats what .{1,40} is for/,
  ],
  zh: [
    /任何|统一(用|使用)|遵[守循]|原有|已有|复用|写死|硬编码|之前的|原来的|原本/,
    /(老|旧|原)(代码|版|样式)/,
    /严格(按照|遵)/,
  ],
}
