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
    /let me (\w+ ){1,6}myself|ill (\w+ ){1,5}myself/,
    /(can|could|should) (you|we) always|(^|i want you to |you should )(be more|be less)|(?<!not )(just|only) (write|give me|show me) (the )?code/,
  ],
  zh: [
    /一律|永远(不|都|要|用)|始终(使用|用|要)|每次\S{0,14}(都要|都必须|记得|都得|请|都需要)/,
    /我(更|比较|一般|还是)喜欢|我\S{0,3}(习惯|偏好|倾向)|我喜欢用|记住(?!密码|我|用户)|非必要不|先(问|跟|和|告诉)我|(经过|征得|等)我(的)?(同意|确认)|我自己(来|会|运行|启动|测试)/,
    /(不要|别|不用|不需要)再?(创建|新建|生成|写|新增|添加|加)\S{0,8}(文档|文件|注释|测试|脚本|总结)/,
    /(^|你|我)(以后|今后|下次)\S{0,12}(都(?![会能])|也|就|请|直接|记得)/,
  ],
}

/** Which language to write in, which is a standing wish whenever it is said. */
export const language: Cue = {
  points: 18,
  en: [
    /(answer|reply|respond|speak|talk|comments?)( to me| with me)?( only| always)? (in )?(english|chinese)|^(in )?(english|chinese) (please|only)/,
  ],
  zh: [
    /(用|说|讲|以)(简体|繁体)?(中文|英文|英语|汉语)(来|进行|[跟和与给]我|[再在]次?|重新){0,2}(回|交流|对话|沟通|解释|说|讲|写|输出|注释|$)/,
    /(中文|英文)(回答|回复|交流|对话)|(注释|回答|回复|文档|提交信息)\S{0,8}(用|是|成|为|写)(中文|英文)|(希望|要|需要)(是|用)?(中文|英文)的?$/,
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
  zh: [/任何|统一(用|使用)|遵[守循]|原有|已有|复用|写死|硬编码|之前的|原来的|原本/, /(老|旧|原)(代码|版|样式)/],
}
