// English ways to say that what held before no longer does.
import { pattern, regexWith } from '@dsh-mind/shared/rules/pattern'

const regex = regexWith('i')

const WE = /\b(?:we|i|team|project|repo)(?:'\w+)?(?: \w+){0,2}/
const NEAR = /[^.!?]{0,50}/
const FINE = /\b(?:fine|ok(?:ay)?|alright|allowed|acceptable|welcome|optional|preferred|the (?:default|standard))\b/
const NOW = /\b(?:now|again|after all|these days|nowadays|going forward|from (?:today|here on))\b/
/** What a program does. "It no longer builds" reports a failure. */
const WORKS = /(?:work|compil|build|start|load|pass|finish|show|render|appear|open|exist|respond|connect|fail|crash)\w*/

export const EN = {
  switched: pattern(
    regex`\b(?:switch(?:ed|ing)|migrat(?:ed|ing)|(?:go(?:ing)?|went) back|${WE} (?:mov|chang)(?:ed|ing))\b${NEAR}\b(?:to|from|off|away)\b|(?:^|let's |we'll |we )(?:switch|migrate|move off)\b`,
    ['We switched to bun', "we've just moved off jest", "Let's switch the runner", 'going back to tabs'],
    ['Add a switch to the form', 'the file was moved to src'],
  ),
  dropped: pattern(
    regex`${WE} (?:dropp(?:ed|ing)|ditch(?:ed|ing)|abandoned|replaced|retired|got rid of|gave up|stopped|done with)\b`,
    ['We dropped yarn', "I'm done with jest"],
    'It dropped a row',
  ),
  isGone: pattern(
    /(?:\b(?:is|are|was|been)|'s) (?:now |all )?(?:gone|history|out(?! of)|deprecated|obsolete|retired|banned|replaced|dropped)\b/i,
    ['pnpm is gone', 'jest has been replaced'],
    'the lockfile is out of date',
  ),
  noLonger: pattern(
    regex`\bno longer (?!${WORKS})|(?<!\b${WORKS}(?: \w+)?) any ?(?:more|longer)\b|\bno more\b|\bno need\b${NEAR}${NOW}|\b(?:stop|quit) (?:using|adding|writing|running|doing)\b`,
    ['We no longer use pnpm', "you don't need to sign commits anymore", 'Stop using tabs', 'No need for docs now'],
    ['It no longer compiles', "it doesn't start anymore"],
  ),
  allowedNow: pattern(
    regex`${FINE}${NEAR}${NOW}|\b(?:now|actually)\b${NEAR}${FINE}|\b(?:you (?:can|may)|feel free to|go ahead and)\b${NEAR}${NOW}`,
    ['Bracket syntax is fine now', 'actually semicolons are ok', 'You can push to main again'],
    ['The tests are fine', 'Can you run it now?'],
  ),
  usesNow: pattern(
    regex`${WE} (?:use|using|prefer|on) ${NEAR}${NOW}|\b(?:(?:we|i) now|now (?:we|i)) (?:use|prefer|want)\b|\b(?:going forward|from (?:today|here on))\b`,
    ['We use bun now', 'I now prefer spaces', 'Going forward, take yarn'],
    ['We use pnpm', 'Now use the parser'],
  ),
  changedMind: pattern(
    /\bchanged? (?:of (?:mind|plans?|heart)|(?:my|our) minds?)\b|\bon second thoughts?\b|\bscratch that\b|\btake (?:that|it) back\b|\bnever ?mind\b|\bi was wrong\b/i,
    ['I changed my mind', 'I was wrong about tabs'],
    'Change my name',
  ),
  endsRule: pattern(
    regex`\b(?:ignore|drop|scrap|cancel|lift|disregard)\b${NEAR}\b(?:rule|habit|convention|ban|what i (?:said|told))\b|(?<!n'?t |not |never |you |i )\bforget (?!to\b)`,
    ['Forget pnpm', 'ignore what I said about tabs'],
    ["Don't forget the tests", 'Did you forget to push?'],
  ),
}
