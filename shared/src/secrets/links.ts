// What may stand between a secret's name and its value. Each pattern is tried where the name ends.
import { pattern, regexWith } from '../rules/pattern.ts'
import { GUTTER } from './spans.ts'

const link = regexWith('i')

const NAME_CLOSE = /["'`]?\]?(?:\*\*)?/
const TYPE = /\[\w{0,20}\]| \{ get; \w{3,4}; \}|(?:: ?| )&?(?:str|string|SecretStr)\??(?= =)/
const SPACE = /[ \t]{0,40}/
const QUOTE = /(?:[bruN@](?=["']))?(?=["'`])/
const EQUALS = /=>|<-(?= )|[:?]=|:-(?=\S)|[:=：](?![:=])/
const NEXT_LINE = link`["',]{0,2} ?\n${GUTTER}`
const WORDS = /(?: [\w.@'%-]{1,40}){0,7}?/

/** These bind the value to the name, so that any literal may be a secret. */
export const TIGHT_LINKS = {
  assignment: pattern(
    link`${NAME_CLOSE}${TYPE}?${SPACE}${EQUALS}(?:\*\*(?= ))?${SPACE}${QUOTE}?`,
    ['=a', '": "a"', ': str = "a"'],
    ' a',
  ),
  element: pattern(link`"?>(?=[^<\s]{1,200}</)|</key>\s{0,40}<string>`, '>a</password>', '> a'),
  nameThenValue: pattern(
    link`(?:["'],? ?(?:\w{1,20}:)?|${NEXT_LINE})["']?(?:parameter)?value["']? ?[:=] ?|["']? --(?:value|secret-string)[ =]`,
    ['" value="a"', '\n13:   value: a'],
    '\n  valueFrom:',
  ),
  fallback: pattern(
    link`["'\])]{0,3}(?: ?[:=] [^\n;,]{1,80}?)?(?<!"\w{1,60}") ?(?:\|\||\?\?|\?:| or|\.(?:unwrap_or|orElse)\() ?${QUOTE}`,
    [' || "a"', ' = b.c ?? "a"'],
    ' || other',
  ),
  default: pattern(
    link`["'](?:[^;{}]{0,60}?|\s\{[^{}]{0,200}?)\bdefault ?[=:] ?${QUOTE}|["']\) \{ ${QUOTE}`,
    '", default="a"',
    '", help="a"',
  ),
  setter: pattern(
    link`(?<=(?:\b(?:set|with)\w{0,30}|\.(?:password|api_?key|token|secret)))\( ?${QUOTE}`,
    'setPassword("a")',
    'hashPassword("a")',
  ),
  quoted: pattern(
    link`(?<=password|passwd|_key|_token|_secret|_pass)[ \t]{1,40}${QUOTE}`,
    'PASSWORD "a"',
    'secret "a"',
  ),
}

/** Ordinary words follow these as well, so the value must look like a secret. */
export const LOOSE_LINKS = {
  argument: pattern(
    link`["']\)?, ?${QUOTE}|["'\])]{1,3}\.(?:fill|type|send_?keys)\(${QUOTE}|\.equals\(${QUOTE}|\( ?${QUOTE}(?<!\b(?:get|read|find|fetch|load)\w{0,40}\( ?)`,
    ['", "a"', '").fill("a")'],
    '", a',
  ),
  wrapped: pattern(
    link`${NAME_CLOSE}${TYPE}? ?(?:${EQUALS}|[=!]==?) ?(?:(?:new )?[\w.:[\]]{0,30}[([] ?){0,2}(?:default=)?${QUOTE}`,
    [' = Some("a")', ' === "a"'],
    ' = f(a)',
  ),
  /** In a diff, the old value comes first. */
  secondValue: pattern(
    link`\n${GUTTER}value: .{0,200}\n${GUTTER}value: `,
    '\n-  value: a\n+  value: b',
    '\n  value: a',
  ),
  label: pattern(
    link`(?: [([][^()\n]{1,30}[)\]]|（[^（）\n]{1,30}）| \d{1,2}) ?[:：=] ?|[*\x60]{0,2} ?(?:\||->|→|[-–—] ) ?`,
    [' (prod): a', ' | a |'],
    '(a): b',
  ),
  /** A user's name comes first, as in "credentials: ann / a". */
  afterUser: pattern(link`(?: is| are|[是为])? ?[:：]? ?[\w.@-]{1,40}(?: \/ |[/:](?!\/))`, ': ann / a', ': ann'),
  is: pattern(
    link`(?:'s| is| was| are| ist| est| es)(?: now| just| still)?:? | (?:(?:is|was|has been) )?(?:set|reset|changed|updated) to `,
    ' is now a',
    ' island',
  ),
  distant: pattern(
    link` (?:is (?=generated))?(?:for|of|on|in|at|to|i|we|you|that|which|here|should|will|generated)\b${WORDS}(?: (?:is|was|be)(?: now)?:?| to| =|:) `,
    ' for the old NAS is a',
    ' field a',
  ),
  advice: pattern(
    link`(?:[,.?]?(?: [a-z']{1,12}){0,4}? (?:use|try|enter|type|it's|it is)| now|,) `,
    [', just use a', ' now a'],
    ' to a',
  ),
  setTo: pattern(
    link` (?:to|as) (?<=\b(?:(?:re)?set(?:ting)?|(?:chang|updat|rotat)(?:e|ed|ing)) [\w .'-]{1,60})`,
    'set the password to a',
    'send the password to a',
  ),
  chinese: pattern(
    link` ?(?:[\u4e00-\u9fff]{0,8}?(?:[是为為用]|[改换換设設置][成为為]了?|[:：])[:：]?|は) ?`,
    ['是a', '我改成了 a'],
    '长度a',
  ),
  laterLine: pattern(
    link`[^\n]{0,60}(?:[:：=]|\bis|如下|是)[ *>|-]{0,4}(?:\n${GUTTER}(?:\x60{3}\w{0,12})?){1,4}(?=\S{0,300}[^\s:] ?(?:\n|$))`,
    ':\n\n```\na\n```',
    ':\n  name: a',
  ),
  space: pattern(link`[ \t]{1,40}(?![-=])|(?<=[\u4e00-\u9fff])`, ' a', ' =a'),
}
