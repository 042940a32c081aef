// English ways to say that what held before no longer does.
import { pattern, regexWith } from '@dsh-mind/shared/rules/pattern'
import type { Cues } from './cues.ts'

const regex = regexWith('i')

const WE = /\b(?:we|i|team|project|repo)(?:'\w+)?(?: [\w']+){0,2}/
const NEAR = /[^.!?]{0,50}/
const ALLOWED = /\b(?:allowed|permitted|acceptable|optional|preferred|the (?:default|standard))\b/
const FINE = /\b(?:fine|ok(?:ay)?|alright|welcome|no(?:t a)? problem)\b/
const NOW = /\b(?:now|again|after all|these days|nowadays|going forward|from (?:today|here on))\b/
/** What a program does. "It no longer builds" reports a failure. */
const WORKS =
  /(?:work|compil|build|start|load|pass|finish|show|render|appear|open|exist|respond|connect|fail|crash|error)\w*/
const RULE = /\b(?:rules?|habit|convention|policy|ban|requirement|restriction|what i (?:said|told))\b/

export const EN: Cues = {
  unsettled: pattern(
    regex`[^,;]{0,200}\?|\b(?:if|whether|(?:have|has|did|do|should|wo)n't|never|not)(?: \w+){0,2} (?:switch|migrat|mov|drop|replac|remov|upgrad)[^,;]*`,
    ['Should we drop jest?', "we haven't migrated yet", 'if we switched to bun'],
    ['We dropped jest', 'never mind'],
  ),
  everyday: `test commit message branch main push type dependency dependencies build change function page error fix update
    style check work task step name line log user data`,

  ofRule: {
    noLonger: pattern(
      regex`\bno longer (?!${WORKS})|(?<!\b${WORKS}(?: \w+)?) any ?(?:more|longer)\b|\bno need\b${NEAR}${NOW}|\b(?:stop|quit) (?:using|adding|writing|running|doing)\b`,
      ['We no longer use pnpm', "you don't need to sign commits anymore", 'Stop using tabs', 'No need for docs now'],
      ['It no longer compiles', "it doesn't start anymore"],
    ),
    allowedNow: pattern(
      regex`${ALLOWED}${NEAR}${NOW}|\b(?:now|actually)\b${NEAR}${ALLOWED}|\bcan (?:skip|leave out|omit)\b${NEAR}${NOW}`,
      ['Comments are optional now', 'you can skip the tests these days'],
      'Is allowed to fail',
    ),
    changedMind: pattern(
      regex`\bchanged? (?:of (?:mind|heart)|(?:my|our) minds?)\b|\bon second thoughts?\b|\btake (?:that|it) back\b|\b(?:know|contrary to what|despite what) i (?:said|told)\b|\btoo strict\b`,
      ['I changed my mind', 'I know I said tabs, but use spaces'],
      ['Change my name', 'I said tabs'],
    ),
    endsRule: pattern(
      regex`\b(?:ignore|drop|scrap|cancel|lift|relax|disregard|forget|new|changed?|old)\b${NEAR}${RULE}|${RULE}${NEAR}\b(?:changed|lifted|relaxed|over|off|gone|outdated|obsolete)\b`,
      ['ignore what I said about tabs', 'New policy: squash merges', 'the ban on any is lifted'],
      'Follow the rule',
    ),
    goingForward: pattern(/\b(?:going forward|from (?:today|here on))\b/i, 'Going forward, take yarn', 'go forward'),
  },

  ofThing: {
    switched: pattern(
      regex`\b(?:switch(?:ed|ing)|migrat(?:ed|ing)|(?:go(?:ing)?|went) back|${WE} (?:mov|chang|port|convert)(?:ed|ing))\b${NEAR}\b(?:to|from|off|away)\b|(?:^|let's |we'll |we )(?:switch|migrate|move off)\b|\bmoved (?:off|away)\b|\bupgraded from\b`,
      ['We switched to bun', "we've just moved off jest", "Let's switch the runner", 'going back to tabs'],
      ['Add a switch to the form', 'the file was moved to src'],
    ),
    dropped: pattern(
      regex`${WE} (?:dropp(?:ed|ing)|ditch(?:ed|ing)|abandoned|replac(?:ed|ing)|swapped|retir(?:ed|ing)|removed|uninstalled|got rid of|gave up|phas(?:ed|ing) out|stopped \w+ing|done with|decided|settled on|adopted)\b|\breplaces\b|\bused to use\b`,
      ['We dropped yarn', "I'm done with jest", 'the team decided against jest', 'ruff replaces black'],
      ['It dropped a row', 'I stopped the server'],
    ),
    isGone: pattern(
      /(?:\b(?:is|are|was|been)|'s) (?:now |all )?(?:gone|history|dead|out(?! of)|deprecated|obsolete|retired|banned|replaced|removed|dropped)\b|\bno more\b/i,
      ['pnpm is gone', 'jest has been replaced'],
      'the lockfile is out of date',
    ),
    fineNow: pattern(
      regex`${FINE}${NEAR}${NOW}|\b(?:now|actually)\b${NEAR}${FINE}|\b(?:you (?:can|may)|feel free to|go ahead and)\b${NEAR}${NOW}`,
      ['Bracket syntax is fine now', 'actually semicolons are ok', 'You can push to main again'],
      ['The tests are fine', 'Run it now'],
    ),
    usesNow: pattern(
      regex`(?:${WE} (?:use|using|prefer|on)|n't used) ${NEAR}${NOW}|\b(?:(?:we|i) now|now (?:we|i)) (?:use|prefer|want)\b`,
      ['We use bun now', 'I now prefer spaces', "we don't use jest now"],
      ['We use pnpm', 'Now use the parser'],
    ),
    takesBack: pattern(
      regex`\bchange of plans?\b|\bscra(?:tch|p) th|\bnever ?mind\b|\bi was wrong\b|(?<!n'?t |not |never |you |i )\bforget (?!to\b)`,
      ['Forget pnpm', 'I was wrong about tabs'],
      ["Don't forget the tests", 'Did you forget to push'],
    ),
  },
  choosesOther: pattern(
    /(?:^|[,;] ?|\b(?:let's|please|we|we'll|just|on) )(?:use|go with|prefer|take)\b/i,
    ["let's use vitest instead of jest", 'Use spaces, not tabs'],
    'You used npm instead of pnpm',
  ),
}
