import type { Cue } from '../cue.ts'

export const dislike: Cue = {
  points: 10,
  en: [
    /(dont|didnt) (\w+ )?(like|love|prefer|care for)|i (\w+ )?(hate|dislike)|not (a (\w+ )?fan|happy|satisfied|loving)/,
    /ugly|hideous|awful|terrible|horrible|horrendous|gross|sucks|garbage|trash|atrocious|disgusting/,
    /(looks?|feels?|sounds?) (\w+ ){0,2}(bad|worse|weird|off|odd|cheap|silly|awkward|strange)/,
  ],
  zh: [/不(太|是很)?(喜欢|满意|好看|美观|优雅|自然|协调)|讨厌|丑|难看|太差|很差|别扭|不太好|效果不好/],
}

export const excess: Cue = {
  points: 6,
  en: [
    /too (?!many requests)(much|many|big|small|long|short|large|wide|narrow|dark|light|bright|complex|complicated|verbose|busy|close|far|high|low|fast|generic|vague|\w{3,12}(y|ed|al|ive))/,
    /(not|isnt|arent) (\w+ ){1,2}enough|overly|unnecessar(y|ily)|redundant|pointless|useless|excessive/,
    /weird|confusing|cluttered|messy|mess|clunky|hard-? ?cod(ed|ing)/,
  ],
  zh: [
    /(?<!不)太(?!好了|棒|感谢|阳)|过于|不够|多余|啰嗦|冗余|冗长|写死|硬编码|有点(太|大|小|多|少|怪|乱|长|短)|奇怪|怪怪/,
  ],
}

export const wish: Cue = {
  points: 2,
  en: [/i (want|need)|exactly|make sure|i (think|feel)/],
  zh: [/我(希望|想要|要|需要|觉得)/],
}
