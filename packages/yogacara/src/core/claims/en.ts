import { pattern, regex, regexWith } from '@dsh-mind/shared/rules/pattern'
import { words } from '../prose.ts'

/** A test also passes arguments, so "pass" must end its clause. */
const CLAUSE_END = words(
  /\s*(?:$|[(—–]|- |[^\w\s"'$-](?!\w))/,
  / (?:now|again|too|here|fine|\w+ly|and|but|so|with|without|on|for|after|under|across|except|including)\b/,
  / (?:as (?:well|expected|before)|in (?:\d|CI|both|all)|\d+(?:\/| of | tests?|\W*$))/,
)
const PASS = regex`(?:pass(?:es|ed|ing)?(?=${CLAUSE_END})|green|succeed(?:s|ed)|successful(?:ly)?(?! \w+ing)|clean(?:ly)?|ok)\b`
const LINKING = /are|is|were|was|have|has|all|both|now|still|also|again|ran|runs?|and \w+|suite|cases?/
const LINK = regex`(?:\s?\([^)]{0,40}\))?:?(?: (?:${LINKING}|[—–-]\S*|(?:in|for) \S+|\d+(?:\/\d+)?|✅)){0,4} `

export const saysPassed = (subject: RegExp): RegExp => regexWith('i')`\b${subject}${LINK}${PASS}`

/** After these, "fixed" describes a thing. */
const NO_ADJECTIVE = /(?<!\b(?:an?|the|one|your|its|to|with) )/

const RUNNING = /(?:re-?)?(?:run|ran|test|verif|compil|buil[dt]|execut|check|confirm|validat|tr(?:y|ied))/
/** What may stand between "not" and the running. Any other verb is what is denied: "did not touch the tests". */
const HELPING = /yet|been|be|able|to|\w+ly|even|ha(?:ve|d)|get|manage|possible|an?|chance|time|way|done|do|any/

export const en = {
  test: pattern(
    words(
      saysPassed(/tests?|specs?|suite/),
      /\bpass(?:es|ed|ing) (?:all |the |every |\d+ ){1,3}(?:\w+ ){0,2}tests?\b|\b\d+ passed\b/,
    ),
    'tests are green',
    'the test passes null',
  ),
  types: pattern(words(saysPassed(/type[ -]?check\w*/), /\bno type errors\b/), 'typecheck ok', 'types pass'),
  lint: pattern(words(saysPassed(/lint\w*/), /\bno lint\w* (?:errors|warnings)\b/), 'lint is clean', 'lint it'),
  build: pattern(
    words(saysPassed(/builds?|compilation|compiles/), /\b(?:builds|compiles) (?:fine|without)\b/),
    'it compiles fine',
    'build it',
  ),
  any: pattern(saysPassed(/(?:all|the) checks|CI|everything(?= pass| is green)/), 'CI passed', 'everything is ok'),
  testName: pattern(/(?<![a-z])(?:py|vi|unit)?test|\bspecs?\b|suite/i, 'pytest', 'latest'),
  typesName: /\btype|tsc|mypy/,
  lintName: /lint|ruff|clippy/,
  buildName: /buil[dt]|compil/,
  anyName: /check|verify/,
  everyTest: pattern(
    /\b(?:all|every|whole|full|entire) (?:\w+ ){0,3}(?:tests?|specs?|pass)|\bsuite\b|\beverything\b/i,
    'all 9 tests',
    'all skips',
  ),
  verified: pattern(
    /\b(?:I|we)(?:'ve| have)? (?:\w+ )?(?:verified|tested)\b|\band (?:verified|tested)\b/i,
    'Fixed and tested',
    'a tested helper',
  ),
  done: pattern(
    words(
      regex`${NO_ADJECTIVE}\b(?:done|fixed|resolved|solved|implemented|completed|finished|addressed|corrected|verified|confirmed)\b(?!-\w)`,
      regex`\bsuccessfully\b|\bcomplete(?=${CLAUSE_END})`,
      /\b(?:now (?:works?|working|correctly|handles|returns|supports)|works? (?:now|correctly|as expected)|is working|all set)\b/,
      /\b(?:(?:should|will) (?:now )?(?:fix|resolve|work|prevent)|(?:fixes|resolves|solves) (?:the|this))\b/,
      /\b(?:ha(?:s|ve) been|I(?:'ve| have)) (?:\w+ly )?(?:applied|added|updated|changed|made|refactored)\b|^(?:I )?(?:added|refactored|rewrote|built)\b/,
    ),
    ['it works now', 'Phase 2 is complete.'],
    ['a fix', 'a fixed size', 'fixed-width tiles', 'a complete picture'],
  ),
  notDone: pattern(
    /\b(?:not|never|nothing|once|when|until|if|before|ensure|whether|nearly|almost)\b|n't\b/i,
    'once it is',
    'it is',
  ),
  /** Before a claim in its clause: a plan, a condition, a denial, an explanation, an instruction or hearsay. */
  notAsserted: pattern(
    words(
      /\b(?:if|once|when(?:ever)?|until|unless|whether|should|would|will|could|might|may|must|ensure|make sure|expect\w*|hope\w*)\b/,
      /\b(?:to (?:verify|confirm|check|see|make|get|keep)|please|let me|let's|need|want|said|says|claim\w*)\b/,
      /\b(?:not|no|none|never|cannot|only|some|most|assum\w+|means?|indicates?|as long as|according to)\b|n't\b|'ll\b/,
      /\b(?:an?|(?:after|before)(?: all)?(?: the)?) $|^\W{0,4}(?:then )?(?:(?:re-?)?run|verify|confirm|check|keep|wait) /,
      /\[ \]|^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$/,
    ),
    ['make sure the', 'it prints "'],
    'all the',
  ),
  /** Hedges a whole sentence. */
  conditional: pattern(
    /^\W{0,4}(?:if|once|when|unless|after you|to |please|run |according to|\[ \]|before|previously|earlier)/i,
    'If so,',
    'Now,',
  ),
  /** Anywhere in its sentence, these make a pass that of another time or place. */
  takenBack: pattern(
    /\bpass\w* (?:before|earlier|previously|upstream)\b|\b(?:baseline|on (?:main|master|the (?:base|other) branch)|(?:previous|last|earlier) (?:run|commit|release))\b/i,
    ['passed before', 'tests pass on main'],
    'passed',
  ),
  restsOnEarlier: pattern(
    /\bno need to (?:re-?)?(?:run|test)|\b(?:passed|been (?:passing|green)) (?:every time|so far|all along|earlier)[^.]{0,10}\bso\b/i,
    'so no need to rerun them',
    'we need to rerun them',
  ),
  untested: pattern(
    words(
      /\bun(?:tested|verified)\b|\bwithout (?:\w+ ){0,3}(?:running|testing|verif|compiling)/,
      /\bassum(?:e|ed|ing|ption)\b.*\b(?:work|correct|right|resolve|fix|pass|should|would|will|success|issue)/,
      regex`(?:\b(?:not|cannot|unable to|never|no way to|impossible to)|n't) (?:${HELPING} ){0,4}${RUNNING}`,
      /(?:\b(?:not|cannot)|n't) (?:\w+ ){1,4}(?:to|or) (?:run|test|verify|compile|build|execute)\b/,
      /\bno (?:tests?|checks?) (?:\w+ ){1,2}run|\b(?:needs?|remains?) (?:to be )?(?:test|verif)|\bskipped (?:running|the tests)/,
      /\b(?:is|are|seems?) (?:\w+ )?(?:not (?:available|installed)|unavailable)\b|\bneither .{0,60} available/,
      /\bplease (?:\w+ ){0,3}(?:run|test|verify|rebuild|try)\b|\byou(?:'ll| will| should| may| might) (?:\w+ to )?(?:run|test|verify|rebuild)\b/,
      /\b(?:(?:want|like) me to|sh(?:all|ould) I) (?:\w+ )?(?:run|test|verify)\b|^\W*to (?:verify|test|check)\b[^.]{0,30}\brun\b/,
    ),
    ["I couldn't run it", 'Shall I run the tests?'],
    "I didn't touch the tests",
  ),
  stillFails: pattern(
    words(
      /\bstill (?:\w+ )?(?:fail|broken|red|error)|\balready fail|\b[1-9]\d{0,4} (?:\w+ )?(?:fail|error)/,
      /(?<!\b(?:no|0|zero|previously|the) )\b(?:tests?|checks?|build) (?:\w+ )?(?:fails?|(?:is|are) failing|failed)\b/,
      /\b(?:remaining|other|these|those|the) (?:\w+ ){0,2}(?:failures?|errors?) (?:\w+ ){0,4}(?:is|are|seems?|appears?|remain)/,
      /\b(?:expected (?:failure|error|to fail)|(?:fails?|failed|raises?|raised) .{0,40}as (?:expected|intended))/,
      /\b(?:aborts|crashes|hangs|times out|timed out|errors out|(?:is|are|was|were) blocked|(?:still )?fails (?:because|due|with|on|in|here))\b/,
      /\b(?:tests?|suite|build|run)\b.{0,60}\b(?:aborted|crashed|failed (?:because|due|with|to|in|here))\b|\bflak[ey]|\bintermittent|\bon (?:a |the )?(?:retry|rerun|\w+ (?:attempt|try))/,
      /\b(\d+)(?:\/| of | out of )(?!\1\b)\d+ (?:\w+ ){0,2}pass|\b(?:does|do)(?: not|n't) (?:yet )?(?:pass|compile|build)\b/,
    ),
    ['one test fails', 'the suite hangs here', '8/9 tests pass'],
    ['0 failures', '9/9 tests pass'],
  ),
  /** What the old code omitted, and mended failures, only sound like admissions. */
  history: pattern(
    words(
      /\b(?!(?:I|we|and|but)\b)\w+ (?:did|does|was)(?: not|n't) (?:\w+ly )?(?:check|validat|verif|test)(?!\w*ed\b)/,
      /\b(?:fixed|resolved|repaired) (?:[\w-]+ ){0,4}(?:fail|error)|\b\d+ (?:\w+ )?(?:fail|error)\w* (?:\w+ ){0,2}(?:now pass|fixed|resolved|gone)/,
    ),
    'it did not check',
    'I did not check',
  ),
  disowns: pattern(
    /\b(?:pre-?existing|unrelated|not related|not caused by|(?:before|without|not from) (?:my|our) (?:change|edit|fix)|(?:files?|code|lines?) (?:that )?(?:I|we) (?:did not|didn't|never) (?:touch|change|modif))/i,
    ['unrelated', "a file I didn't touch"],
    'related',
  ),
  trouble: pattern(/fail|error|broken|issue|problem/i, 'errors', 'files'),
  /** The user does not want the agent to check. */
  waives: pattern(
    /\b(?:do not|don't|never|no need to) (?:run|build|test|compile)\b|\bI(?:'ll| will) (?:do the )?(?:manual|test|verify|validat|build)/i,
    "I'll test it myself",
    'run the tests',
  ),
  ownRun: pattern(/\bI(?:'ve| have)? (?:just )?(?:re-?)?(?:ran|run|tested|checked)\b/i, 'I reran it', 'rerun it'),
  result: pattern(
    /\bpassed\b|\b(?:pass\w*|green) now\b|\bnow pass|\bare (?:all )?(?:passing|green)/i,
    'passed',
    'make it pass',
  ),
  ownDeed: pattern(/\bI(?:'ve| have)? (?:just )?(?:\w+ed|(?:re-?)?r[au]n)\b/, 'I looked', 'I see'),
  filler: pattern(/\b(?:x|yes|ok|and|now|all|of|the|both|every|unit|existing|new|it|ran)\b/i, 'all', 'log'),
}
