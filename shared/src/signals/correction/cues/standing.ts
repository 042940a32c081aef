import type { Cue, Phrases } from '../cue.ts'

/** A rule that says of itself that it is to last. Each costs a model call at once, so these are narrow. */
export const explicitRule: Phrases = {
  en: [
    /(from now on|from here on|henceforth|from this point (on|forward))/,
    /^(going forward|moving forward|in (the )?future|next time)\s(please |you should |you must )?(always|never|dont|use|make sure|ask|only|remember)/,
    /^(remember|keep in mind)( this| that)?\n(?!i |when we|what|how)/,
    /^remember (to |that )?(always|never)|^(always|never) (remember|forget)/,
    /^(always|never) (use|run|ask|write|add|put|commit|push|deploy|check|keep|prefer|answer|reply|respond|edit|create)/,
    /^(never|dont( ever)?) .{2,60} again$/,
  ],
  zh: [
    /(^|你)(以后|今后|往后|从今以后|下次)\n?\S{0,12}(都|一律|不要|别|记得|必须|务必|不准|不许|统一)/,
    /从(现在|今天)(开始|起)/,
    /^你?要?(给我)?(记住|牢记|谨记|切记)(?!密码|我|用户|登录)/,
  ],
}

/** A preference that reads as general, without saying that it is to last. */
export const preference: Cue = {
  points: 10,
  en: [
    /^(always|never(?! mind))|(should|must|you|we|to|please) (always|never)/,
    /(i|id|we) (\w+ )?(prefer|rather)|my preference|as a rule|(our|my) (convention|rule|standard|style)s?/,
    /in (the )?future|going forward|moving forward|next time|^remember|dont ever/,
    /(every|each|any) ?time (you|we)|whenever (you|we)/,
    /(answer|reply|respond|speak|talk|write)( \w+){0,2} in (english|chinese)/,
  ],
  zh: [
    /(用|说|讲|以)(简体|繁体)?(中文|英文|英语|汉语)|(中文|英文)(回答|回复|交流|对话|输出|注释)/,
    /一律|永远(不|都|要|用)|始终(使用|用|保持|要)|每次\S{0,12}(都要|都必须|记得|都得|请)/,
    /我(更|比较)?(喜欢|习惯|偏好|倾向)|记住(?!密码)|非必要不/,
  ],
}

/** Words that widen a request past the case at hand. */
export const generality: Cue = {
  points: 4,
  en: [/anywhere|everywhere|at all|ever|never|always|absolutely|proper(ly)?|^no \w+/],
  zh: [/任何|统一|遵[守循]|规范|原有|现有/],
}
