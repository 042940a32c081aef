// English ways to say that what held before no longer does.
import { pattern } from '@dsh-mind/shared/rules/pattern'

export const EN = {
  switched: pattern(
    /\b(?:switch(?:ed|ing)|migrat(?:ed|ing)|(?:go(?:ing|ne)?|went) back|(?:we|team|project|repo)(?:'\w+)?(?: \w+){0,2} (?:mov(?:ed|ing)|changed))\b.{0,40}\b(?:to|from|off|away)\b|\b(?:let's|we'll|we) (?:switch|migrate|move off)\b/i,
    ['We switched to bun', "we've just moved off jest", "Let's switch the runner", 'going back to tabs'],
    ['Add a switch to the form', 'the file was moved to src'],
  ),
  dropped: pattern(
    /\b(?:we|i|team)(?:'\w+)?(?: \w+){0,2} (?:dropp(?:ed|ing)|ditch(?:ed|ing)|abandoned|replaced|retired|got rid of|gave up|stopped|are done with)\b|\b(?:is|are|'s) (?:now |all )?(?:gone|history|out(?! of)|deprecated|obsolete|retired|banned|(?:been )?replaced)\b|\bbeen (?:replaced|dropped|retired)\b/i,
    ['We dropped yarn', 'pnpm is gone', 'jest has been replaced'],
    ['It dropped a row', 'the lockfile is out of date'],
  ),
  noLonger: pattern(
    /\bno longer (?:us|need|want|requir|appl|ha|care|matter|necess|hold|a rule|the)|\b(?:use|using|need|needed|want|have to|required|apply|applies|bother|care|matter)\b.{0,50}\bany ?more\b|\bno more\b|\b(?:stop|quit) (?:using|adding|writing|running|doing)\b/i,
    ['We no longer use pnpm', "you don't need to sign commits anymore", 'Stop using tabs'],
    ['It no longer compiles', "it doesn't start anymore"],
  ),
  allowedNow: pattern(
    /(?:\b(?:is|are)|'s) (?:\w+ )?(?:fine|ok(?:ay)?|alright|allowed|acceptable|welcome|optional)\b.{0,30}\b(?:now|again|after all|these days)\b|\b(?:now|actually)\b.{0,50}\b(?:fine|ok(?:ay)?|allowed|acceptable|optional)\b|\b(?:you (?:can|may)|feel free to|ok(?:ay)? to|fine to) .{0,50}\b(?:now|again|after all)\b|\byou (?:can|may) now\b/i,
    ['Bracket syntax is fine now', 'actually semicolons are ok', 'You can push to main again'],
    ['The tests are fine', 'Can you run it now?'],
  ),
  usesNow: pattern(
    /\b(?:we|i)(?:'re|'m| are| am)? (?:now (?:use|using|prefer|want|on)\b|(?:use|using|prefer|on) .{1,40}\b(?:now|these days|nowadays)\b)|\bnow (?:we|i) (?:use|prefer)\b/i,
    ['We use bun now', 'I now prefer spaces', "we're on vitest these days"],
    ['We use pnpm', 'Now use the parser'],
  ),
  changedMind: pattern(
    /\bchanged? (?:of (?:mind|plans?|heart)|(?:my|our) minds?)\b|\bon second thoughts?\b|\bscratch that\b|\btake (?:that|it) back\b|\bnever ?mind\b|\b(?:forget|ignore|drop|scrap|cancel|lift)\b.{0,40}\b(?:rule|habit|convention|ban|what i (?:said|told))\b|\bforget about\b/i,
    ['I changed my mind', 'Forget the pnpm rule', 'ignore what I said about tabs'],
    ["Don't forget the tests", 'Change my name'],
  ),
}
