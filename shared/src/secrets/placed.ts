// Secrets known by their place: in an address, a header, a command line or a call.
import { anyOf, pattern, regex, regexWith } from '../rules/pattern.ts'
import { matchesIn, spanOfGroup, type Span } from './spans.ts'
import { APP_PASSWORD, isPlaceholder, LOOKS, looksOf } from './values.ts'

/** Group 1 is the secret, and ends the match. */
const place = regexWith('g')
const anyCase = regexWith('gi')

/** The rest of one command, also over continued lines. */
const ARGUMENTS = /(?:(?:[^\n|;&]|\\\n|\n(?=[ \t-])){0,400}?\s)??/
const ARGUMENT = /["']?((?<=')[^'\n]{1,200}(?=')|(?<=")[^"\n]{1,200}(?=")|(?!-)[^\s"'`\\]+)/
const USER = /["']?[^\s:,%"']{1,100}/
const REST = /([^\s"'`\\]+)/
const HOST_AND_MORE = /(?:tcp|unix)?\(|[\w.-]{1,100}:\d{2,5}\b(?![\da-f])|\d{1,3}\.\d{1,3}\.\d{1,3}\.\d/

/** Commands, up to the argument that is a secret. */
const COMMANDS = {
  mysql: pattern(regex`(?:(?:mysql|mariadb)(?:dump|admin)?|7z[az]?|rar) ${ARGUMENTS}-p`, 'mysql -u a -p', 'mysql -u a'),
  smallP: pattern(
    regex`(?:sshpass|(?:docker|podman|az|oc|cf|registry) login|mongo(?:sh|dump|restore|import|export)) ${ARGUMENTS}-p ?`,
    'az login -p ',
    'docker run -p ',
  ),
  capitalP: pattern(
    regex`(?:sqlcmd|bcp|ipmitool|mosquitto_[ps]ub|zip(?<!\.zip)) ${ARGUMENTS}-P ?`,
    'unzip -P ',
    'wget a.zip -P ',
  ),
  otherFlag: pattern(
    regex`redis-cli ${ARGUMENTS}-a |ldap[a-z]{3,6} ${ARGUMENTS}-w |openssl ${ARGUMENTS}-k |ssh-keygen ${ARGUMENTS}-N |gh secret set ${ARGUMENTS}(?:--body[ =]|-b ?)`,
    'redis-cli -a ',
    'redis-cli -h ',
  ),
  afterUser: pattern(
    /wpa_passphrase \S{1,100} |htpasswd -[a-zA-Z]{0,4}b[a-zA-Z]{0,4} \S{1,100} \S{1,100} |rabbitmqctl (?:add_user|change_password) \S{1,100} |mysqladmin [^\n]{0,80}password /,
    'htpasswd -b f ann ',
    'htpasswd f ann ',
  ),
  first: pattern(
    /vault login (?:-\S{1,100} ){0,5}(?=[^\s=]{0,40}\d)|ConvertTo-SecureString (?:-String )?|(?:requirepass|masterauth) (?=[!-~]{6})/,
    'vault login a1',
    'vault login fails',
  ),
  setting: pattern(
    /(?:config|npm) set \S{0,200}(?:[Tt]oken|[Pp]assword|_auth) (?=[!-~]{6})|machine \S{1,100}\s{1,9}login \S{1,100}\s{1,9}password /,
    'npm set _auth walnut',
    'npm set a walnut',
  ),
}
const READS_SECRET =
  /sudo (?:-\w{1,9} ){0,3}-[a-z]{0,3}S|[^\n|]{0,100}(?:--password-stdin|--with-token|passwd --stdin|secret (?:put|create|set))/

/** Whatever stands here is a secret. */
const SURE_PLACES = {
  url: pattern(
    place`://[^\s:/"'[]{0,100}:(?!\d{1,5}[?#,]|pass(?:word)?@)([^\s/"'\\]{1,200})(?=@[\w[$\x7b<])`,
    'a://b:c@d',
    'a://b:80/@d',
  ),
  urlUser: pattern(
    place`://(?=\w{0,30}\d|\w{32})([\w-]{20,200})(?=@|:x-oauth)`,
    `a://${'b'.repeat(32)}@c`,
    'a://git@c',
  ),
  address: pattern(
    place`:(?<=(?:^|[\s"'\x60=(])[\w.-]{1,60}:)(?!//)([^\s"'\x60]{1,100}?)(?=@${HOST_AND_MORE})`,
    'root:a@tcp(db)',
    'node:22@sha256:12ab',
  ),
  oracle: pattern(
    place`(?:(?:sqlplus|expdp|impdp) (?:-\w{1,9} )?|thin:)\w{1,40}/([^\s"']{1,100}(?=@\w)|[^\s"'@]+)`,
    'sqlplus a/b@c',
    'sqlplus / as',
  ),
  pgpass: pattern(
    place`:(?<=(?:^|\s)[\w.*-]{1,100}:)(?:\d?543\d|6432|\*):[\w*-]{1,60}:[A-Za-z][\w.-]{0,60}:(\S+)(?=\n|$)`,
    'db:5432:*:ann:a',
    'a.ts:5432:1:error',
  ),
  authorization: pattern(
    anyCase`authorization["'\]]{0,3} ?[:=,] {0,4}["'\x60]?(?:bearer|basic|token|bot|apikey) (?![a-z]{1,14}\b )([\w.~+/=:-]{6}[\w.~+/=:-]*)`,
    'Authorization: Basic walnut',
    'Authorization: bearer tokens are',
  ),
  bearer: pattern(
    place`[Bb]earer (?=[\w.~+/=-]{0,60}\d)([\w.~+/=-]{12}[\w.~+/=-]*)`,
    'Bearer walnutwalnut7',
    'bearer authentication',
  ),
  cookie: pattern(
    anyCase`(?:cookie["']?: {0,4}|--cookie |curl ${ARGUMENTS}-b )["']?(?=[\w.-]{1,80}=[\w%])([^\s"'\x60\\;]+(?:; [\w.-]{1,80}=[^\s"'\x60\\;]*){0,100})`,
    'Cookie: a=b',
    'cookie: string',
  ),
  userOption: pattern(
    place`(?:curl|https?|lftp|smbclient) ${ARGUMENTS}(?:-[a-zA-Z]{0,5}[uU] ?|-a |--(?:proxy-user|user|auth)[ =])${USER}[:,%](?!//)${REST}`,
    'curl -su a:b',
    'docker run -u 1:1',
  ),
  command: pattern(place`${anyOf(Object.values(COMMANDS))}${ARGUMENT}`, 'sshpass -p a', 'mysql -p shop'),
  piped: pattern(
    place`(?:echo|printf) (?:-[ne] )?(?=[^\n|]{1,200}\| ?${READS_SECRET})${ARGUMENT}(?<!\|\w*)`,
    'echo a | sudo -S b',
    'echo a | sudo tee b',
  ),
  chpasswd: pattern(
    place`echo ${USER}:${REST}(?=["']? ?\| ?(?:sudo )?chpasswd)`,
    'echo a:b | chpasswd',
    'echo a:b | cat',
  ),
  sql: pattern(
    anyCase`identified (?:with \w{1,30} )?by (?!password\b)(?=["']|\S{1,60};)["']?([^\n"';]{1,200})`,
    "IDENTIFIED BY 'a'",
    'identified by name',
  ),
  recoveryWords: pattern(
    anyCase`(?:mnemonic|(?:seed|recovery)[ _-]?phrase|助记词)["']? ?(?:[:=：是]|is:?)\s{0,4}["'\x60]?((?:[a-z]{3,8} ){11,23}[a-z]{3,8})(?![\w ])`,
    `MNEMONIC="${'oak '.repeat(11)}oak"`,
    'mnemonic: add with carry',
  ),
  passwordHash: pattern(
    place`\$(?:2[aby]\$\d\d|[156y]|apr1|argon2id?)\$([\w./+=,$]{30,200})`,
    `$2b$10$${'a'.repeat(53)}`,
    '$1$2',
  ),
  pin: pattern(anyCase`(?:\bpin(?: code)? is:?|验证码[是为:：]) ?(\d{4,12})\b`, 'my PIN is 4821', 'pin is 13'),
  webhook: pattern(
    place`(?:hooks\.slack\.com/(?:services|workflows)/|discord(?:app)?\.com/api/webhooks/|/bot/v2/hook/)([\w/-]{16}[\w/-]*)`,
    `/bot/v2/hook/${'a'.repeat(16)}`,
    '/bot/v2/hook/ID',
  ),
}

/** A value here is a secret if it looks like one. */
const LIKELY_PLACES = {
  userAtHost: pattern(
    place`:(?<=(?:^|[\s"'\x60=(])(?!mailto|npm|jsr|sips?|xmpp|acct|From|To|e?mail|user|workspace|github|patch)[\w.-]{1,60}:)([^\s"'\x60/:]{6,100})(?=@(?!sha\d)[a-z][\w.-]{1,100})`,
    'ann:walnut7@db',
    'mailto:walnut7@db',
  ),
  slashInUrl: pattern(
    place`://(?:[\w.-]{1,100}:)?([\w+=-]{1,60}/[\w+/=-]{1,60})(?=@[\w.-]{1,100}(?:[:/\s"']|$))(?<!:\d+/\S*|//[a-z]+/\S*)`,
    'a://b:c/d@e',
    'a://b:80/c@d',
  ),
  secretsCommand: pattern(
    place`(?:secrets? (?:set|add|put|create generic)|kv put) ${ARGUMENTS}(?:--from-literal=)?[A-Za-z][\w.]{0,60}=${ARGUMENT}`,
    'secrets set A=b',
    'secrets list A=b',
  ),
  lastArgument: pattern(
    place`(?:net use [^]{1,200}?/user:\S{1,100}|net user \S{1,100}|mc alias set(?: \S{1,200}){3}) ${ARGUMENT}`,
    'net user ann a',
    'net user ann',
  ),
  afterUserOption: pattern(
    place`\s(?<!(?:mysql|mariadb|psql|docker|podman)[^\n]{0,200})(?:-[uU]|--user(?:name)?) [\w.@-]{1,60} -[pP] ${ARGUMENT}`,
    'twine upload -u ann -p a',
    'mysql -u ann -p shop',
  ),
  adminPair: pattern(
    place`\b(?<![/.-])(?:admin|root)(?: / |/(?=[A-Z]\w{0,40}[@#!$]))([!-_a-~]{0,100}[^\s\x60"'.,;)\u0080-\uffff])`,
    ['admin / a', 'admin/A@1'],
    'admin/Page2',
  ),
  loginPair: pattern(
    anyCase`(?:(?:log|sign)(?:ged|ed)? ?in|account|cred(?:ential)?s|登[录錄陆]|账[号户]|帳號)(?: for(?: [\w-]{1,20}){1,4}(?= is| are|:))?(?: with| as| using| is| are|[是为用])?(?: ?[:：] ?| |(?<![a-z]))\x60?[\w.@-]{1,40}\x60?(?: / |[/:])\x60?([!-_a-~]{0,100}[^\s\x60"'.,;)\u0080-\uffff])`,
    'log in with ann / a',
    'log in with ann',
  ),
  pass: pattern(
    anyCase`(?:\b(?:the|my|and) pass(?: is)?|(?:^|\n)pass is) \x60?([^\s\x60]{0,100}[^\s\x60.,])`,
    'the pass is a',
    'tests pass a',
  ),
  sessionId: pattern(place`(?:JSESSIONID|PHPSESSID|SESSDATA)=([\w.%-]+)`, 'JSESSIONID=a', 'JSESSIONID: a'),
  redis: pattern(place`\bAUTH (?:[a-z]{1,40} )?${REST}`, 'AUTH a', 'OAUTH a'),
}

/** These take the password first. */
const HASHERS = /bcrypt\.\w{1,20}|argon2\.hash|password_?(?:hash|encoder\.\w{1,10})|Hash::make/i
const SECRET_TAKERS =
  /auth\w{0,20}|client|log_?in|sign(?:_?in\w{0,30})?|verify|credentials?|connect(?:ion)?|create_?(?:super)?user|mysqli|PDO|Sequelize|hmac|jwt\.(?:en|de)code|Fernet|AES\.\w{1,10}|WiFi\.begin/
/** A call that takes a password or a key, with its arguments. */
const CALL = pattern(
  anyCase`${[SECRET_TAKERS, HASHERS]}(?:\(| ?[=:] ?[([])(?=((?:[^()\]{]|\{[^{}()\n]{0,100}\}(?=, ?["'])){1,400}))`,
  ['login("a", "b")', 'auth=("a", "b")'],
  'log("a")',
)
/** A string that is a whole argument, with no name of its own. */
const STRING_ARGUMENT = /(?:^|,)\s{0,20}b?["']([^"'\n]{6,200})(?=["'])/g

/** The first string is usually a user or a host, and counts only if it looks generated. */
function* callArguments(text: string): Generator<Span> {
  for (const { 0: callee, 1: list = '', index } of matchesIn(text, CALL)) {
    for (const argument of matchesIn(list, STRING_ARGUMENT)) {
      const looks = APP_PASSWORD.test(argument[1] ?? '') ? LOOKS.password : looksOf(argument[1] ?? '')
      const mayBePassword = argument.index > 0 || HASHERS.test(callee)
      if (looks !== LOOKS.key && !(looks === LOOKS.password && mayBePassword)) continue
      const [start, end] = spanOfGroup(argument)
      yield [index + callee.length + start, index + callee.length + end]
    }
  }
}

const spansIn = (text: string, places: Record<string, RegExp>, isSecret: (value: string) => boolean): Span[] =>
  Object.values(places)
    .flatMap(each => matchesIn(text, each))
    .filter(([, value = '']) => isSecret(value))
    .map(spanOfGroup)

export const placedSecrets = (text: string): Span[] => [
  ...spansIn(text, SURE_PLACES, value => !isPlaceholder(value)),
  ...spansIn(text, LIKELY_PLACES, value => [LOOKS.password, LOOKS.key].includes(looksOf(value))),
  ...callArguments(text),
]
