import { pattern, regexWith } from '@dsh-mind/shared/rules/pattern'
import type { Language } from './language.ts'

const WH_WORD = /what|which|who|where|when|why|how/
const AUXILIARY = /'s| (?:is|are|was|were|do|does|did|can|should|many|much)/
const NOUNS = /(?:(?<=what|which|how)(?: (?!a |we |i |you |it )\w+){1,3})?/
const ASKS_TO_TELL = /(?:please )?(?:tell|remind) me|do you (?:know|remember)/
const TASK_VERB =
  /check|verify|confirm|make sure|test|look|see|find|show|list|print|explain|review|inspect|debug|fix|open|connect|restart|start|stop/
const BUILD_VERB = /add|create|implement|refactor/
const OBJECT_START = /that|if|whether|why|the|this|my|our|all|an?|me|at|into|to/
const PRONOUN = /ones?|its?|that|those|these|them|they|another|others?|else|more|same|instead|again/
const ADMITS_ERROR =
  /correction|i (?:was|got (?:\w+ ){1,3}?)\s?wrong|(?:the|a) wrong \w+ (?:earlier|before)|(?:gave|told) you (?:the )?wrong|misspoke|typo|oops|make (?:that|it) \d|my (?:mistake|bad)|i meant?|changed? (?:of|my|our) (?:minds?|plans?)|after all|second thoughts?/
const ABANDONS =
  /no longer|any ?more|no more|forget|get rid|(?:drop|ditch|scrap|revert|revers|abandon|retir|deprecat)(?:p?ed|p?ing|e)?|roll(?:ed|ing)? back|stop(?:ped)? using|(?:don't|do not|won't|not) us(?:e|ing)|decided against|is (?:gone|out|overkill)|from (?:now|here) on|going forward/
const REPLACES =
  /instead|rather than|(?:switch|mov|migrat|chang|updat|go|went|renam)\w* (?:\w+ ){0,4}(?:from|back|away|off)|replac\w+|renamed|switched/
const HOW_FAR =
  /where (?:were|are|was|had|did) (?:we|i|you)(?: at| up to| (?:stop|get|got|end|finish)\w*|\s*(?:$|[?.!,])| (?=last|yesterday|on|with))|where we (?:were|are|stopped|stand)|le(?:ft|ave) (?:it |things )?off|how far (?:did|have|had)|where (?:do )?(?:things|we) stand|status (?:update|report)|state of (?:things|play)|catch me up|up to speed|recap/
const WHAT_WAS_DONE =
  /what (?:(?:did|have|had|were|was) (?:we|i|you)|(?:we|i|you)(?: were| was|'ve| have)?)(?: (?:been|get|last|just))? (?:d[oi]\w*|work\w*|accomplish\w*|finish\w*|chang\w*|talk\w*|discuss\w*|up to|in the middle)|what (?:happened|changed|(?:was|got) done)|summar\w+ (?:\w+ ){0,3}(?:work|session|progress)/
const WHAT_IS_LEFT =
  /what(?:'s|s| is| was| else is)? (?:still )?(?:left|next|remain\w*|outstanding|pending|unfinished|open(?=\W*$)|the status|the last thing)|(?:do|work on) next/
const re = regexWith('i')

export const EN: Language = {
  stopWords: `
  a about above after again against all also although always am among an and another any anybody anyone anything are
  around as at be because been before being below between both but by can cannot could did do does doing done down
  during each either else even ever every everything few for from further had has have having he her here hers herself
  him himself his how however i if in into is it its itself just let lets many may me might mine more most much must
  my myself neither never no nor not nothing now of off on once one ones only onto or other others our ours ourselves
  out over own per please quite rather really same shall she should since so some someone something such than that the
  their theirs them themselves then there these they this those though through to too toward towards under until up
  upon us very via was we were what whatever when where whether which while who whom whose why will with within without
  would yet you your yours yourself
  dont doesnt didnt cant wont isnt arent wasnt im ive thats whats
  ok okay yes yeah yep nope hi hey hello thanks thank oh wow hmm pls plz`,
  fillerWords: `
  use get make go take give put keep come see look know think want need try say tell ask show find help work mean seem
  feel like let turn bring happen remember remind recall mention describe explain understand believe hope call
  thing stuff way kind sort bit lot today
  good great nice fine bad better best right wrong correct sure true false new old next last first second previous
  awesome cool perfect amazing excellent sorry usual early late necessary
  current still already back ahead instead actually maybe likely well big small little long short different possible
  earlier previously end often exactly understood acknowledged
  fix add run check change update create write read remove delete start stop continue proceed finish complete move
  open close set apply follow implement review improve clean undo retry resume save verify confirm fail`,
  broadWords: `
  bug decision name note plan project repo file code line step task result option list issue problem error type part time minute hour day case
  point idea example reason question answer detail information favorite prefer preference`,
  progressWords: `
  session conversation chat progress status summary summarize summarise recap left leave pick carry stand remain
  accomplish achieve ship deliver tackle recent recently lately latest middle quick quickly morning afternoon evening night week unfinished
  work talk discuss far update stuff thing`,
  question: pattern(
    re`\?\s*$|^\s*(?:${WH_WORD}${NOUNS}${AUXILIARY}|${ASKS_TO_TELL})\b`,
    ['why is it', 'which port do we use'],
    ['What a day', 'when it is red, stop'],
  ),
  openQuestion: pattern(re`\b${WH_WORD}\b`, 'Which port?', 'Is it 80?'),
  order: pattern(
    re`^\s*(?:(?:please|now|then|and|also) )*(?:${TASK_VERB} ${OBJECT_START}|${BUILD_VERB})\b`,
    ['Fix the port', 'Add paging'],
    'Use port 80',
  ),
  standing: pattern(
    /\b(?:always|never|prefer|every(?:where)?|all (?:my|our|projects)|my|i (?:use|like|am))\b/,
    'never use tabs',
    'Use tabs in it',
  ),
  change: pattern(/\b(?:now|no longer|any ?more|these days|changed|moved|switched|renamed|became)\b/, '80 now', 'know'),
  answerKind: pattern(
    /(?<=\b(?:which|what) )(?:city|town|country|place|company|year|month|date|number)\b/,
    'what city',
    'a city',
  ),
  reversal: pattern(
    re`\b${[ADMITS_ERROR, ABANDONS, REPLACES]}\b|(?:,|\bbut) not\b|\bnot \S+,? but\b|^\W*actually\b`,
    ['It is 80, not 81', 'We dropped the queue', 'Move back to npm'],
    ['It is not working', 'Add a dropdown'],
  ),
  retraction: pattern(
    /^\W*(?:correction|actually|(?:sorry|oops|wait|no),? (?:i meant?|make|it's|use))\b|\b(?:scratch|scrap|forget|ignore) that\b|\bnever ?mind\b|\bsecond thoughts?\b|\bchanged? (?:of|my|our) (?:minds?|plans?)\b/,
    'ok, scratch that',
    'it actually works',
  ),
  aboutPast: pattern(
    /\b(?:did|had|were|have) (?:we|i|you)\b|\b(?:last time|previously|remember|remind me|we (?:decided|agreed|chose|fixed|did))\b|\b(?:is|are|'s|came) back\b|(?:\w(?:ing|ed)|broken?|down|slow|fails)(?: out| up)? again\b|\b(?:again|before|earlier)\W*$/,
    ['how did we fix it', 'the crash is back'],
    'how do we fix it',
  ),
  pointsAt: pattern(
    /\b(?:this|these)\b(?! (?:project|repo|code ?base|app|service|package))/,
    'what is this',
    'in this repo',
  ),
  asksForWork: pattern(
    /^\W*(?:can|could|would|will) you (?!tell|remind|remember|recall)/,
    'can you add it',
    'can you tell me',
  ),
  aboutUser: pattern(
    /\bmy\b|\b(?:do|did|am|was) i\b|\bi (?:prefer|like|use)\b/,
    'what is my shell',
    'what is our port',
  ),
  aboutHere: pattern(
    /\bhere\b|\b(?:this|current) (?:project|repo\w*|code ?base|app|service|package)\b|\bhow (?:do|can|should|to)(?: i| we| you)? (?:run|build|start|deploy|test|lint|release)\b|^\W*(?:please )?(?:run|build|start|deploy|lint)\b/,
    ['in this repo', 'how do we build it'],
    'where is it',
  ),
  whereWeWere: pattern(
    re`\b${[HOW_FAR, WHAT_WAS_DONE, WHAT_IS_LEFT]}`,
    ['So where were we?', 'what was I working on', "what's left"],
    ['where did we put it', 'what did we name it'],
  ),
  goOn: pattern(
    /\b(?:continue|resume|carry on|keep going|go on|get back to|finish what (?:we|you|i) (?:started|began)|^next(?=\W*$)|pick (?:it |this |things )?(?:back )?up)\b/,
    'carry on',
    'pick one',
  ),
  smallTalk: pattern(
    /^(?:(?:ok|great|nice|cool)\W{1,3})?(?:thanks|thank you|hi|hey|hello|bye|good (?:morning|night))\b[\w ,']{0,25}\W{0,3}$/,
    'ok, thanks a lot!',
    'hide the list',
  ),
  dateWord: pattern(
    /\d[-/.]\d|\d(?:st|nd|rd|th)\b|days?\b|week|month|night|morning|afternoon|evening|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri)/,
    ['on sunday', '3 oct'],
    'fix port 80',
  ),
  lastSession: pattern(/\b(?:last|previous) (?:time|session|conversation|chat)\b/, 'last time', 'last line'),
  leftToDo: pattern(
    /\b(?:next steps?|next up|next:|still (?:to|need|open|fail|miss)|remain(?:s|ing)|left(?: to do|:)|to-?do|not (?:yet|done)|haven't|follow-up|outstanding)/,
    'still to do: docs',
    'all done',
  ),
  possessive: pattern(/\b(?:my|our)\b/, 'my name', 'your name'),
  pointsBack: pattern(re`\b${PRONOUN}\b|^(?:and|any|what about|how about)\b`, 'any news', 'find a pen'),
}

/** Forms that no suffix rule brings back to their base. */
export const IRREGULAR_FORMS = `
  went:go gone:go got:get gotten:get made:make took:take taken:take gave:give given:give came:come saw:see seen:see
  knew:know known:know thought:think said:say told:tell found:find felt:feel kept:keep brought:bring bought:buy
  ran:run wrote:write written:write built:build began:begin begun:begin broke:break broken:break chose:choose
  chosen:choose drew:draw drawn:draw drove:drive driven:drive ate:eat eaten:eat fell:fall flew:fly flown:fly
  forgot:forget forgotten:forget grew:grow grown:grow heard:hear held:hold led:lead lost:lose met:meet paid:pay
  sang:sing sung:sing sat:sit sent:send shot:shoot slept:sleep sold:sell spent:spend spoke:speak spoken:speak
  stood:stand swam:swim taught:teach threw:throw thrown:throw won:win wore:wear worn:wear caught:catch became:become
  children:child people:person men:man women:woman feet:foot mice:mouse
  colour:color colours:color favourite:favorite favourites:favorite behaviour:behavior licence:license`
