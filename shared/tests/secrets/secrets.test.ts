import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { maskSecrets } from '../../src/secrets/mask.ts'

// Made-up keys are put together here, so that no scanner finds one in this file.
const random = length => 'q7Zr2LmX9vKd4TbW8nYc3HsF6gJp5AeU'.repeat(8).slice(0, length)
const hex = length => '9f3c1a7e5b2d8046'.repeat(4).slice(0, length)
const dashes = '-'.repeat(5)
const pemLine = (edge, kind = 'RSA ') => `${dashes}${edge} ${kind}PRIVATE KEY${dashes}`

const TOKENS = [
  'sk' + '-' + hex(32),
  'sk' + '-proj-' + random(60),
  'sk' + '-ant-api03-' + random(80),
  'sk' + '_live_' + random(24),
  'gh' + 'p_' + random(36),
  'github' + '_pat_' + random(60),
  'gl' + 'pat-' + random(20),
  'xo' + 'xb-1234-5678-' + random(24),
  'AK' + 'IA' + random(16).toUpperCase(),
  'LT' + 'AI' + random(20),
  'AI' + 'za' + random(35),
  'np' + 'm_' + random(36),
  'h' + 'f_' + random(34),
  'S' + 'G.' + random(22) + '.' + random(43),
  '123456789' + ':AA' + random(33),
  'ey' + 'J' + random(20) + '.' + random(40) + '.' + random(43),
]

/** `§` marks where the secret stands. */
const PASSWORD_PLACES = [
  'DB_PASSWORD=§',
  'DB_PASSWORD_PROD=§',
  'Uid=sa;Pwd=§;',
  '{"pwd":"§"}',
  'user.setPassword("§")',
  "const password = process.env.DB_PASSWORD || '§'",
  "ALTER ROLE app PASSWORD '§';",
  "INSERT INTO users (name, password) VALUES ('ann', '§');",
  'smtp.login("ann@example.com", "§")',
  '密码如下：\n§',
  'curl -su ann:§ example.com',
  'curl example.com \\\n  -u ann:§',
  'root:§@tcp(db:3306)/shop',
  '12:   - name: DB_PASSWORD\n13:     value: §',
  'app.yaml:12:  - name: DB_PASSWORD\napp.yaml-13-    value: §',
  '+  - name: DB_PASSWORD\r\n+    value: "§"',
  '| user | password |\n|---|---|\n| ann | § |',
  'use § as the password',
  'User name,Password,\r\r"Lee, Ann",§,',
  'export PGPASSWORD=§ && psql',
  'SMTP_PASS="§"',
  "JWT_SECRET='§' # rotate monthly",
  'A=1\r\nREDIS_PASSWORD=§\r\nB=2',
  '{"user":"ann","password":"§","port":5432}',
  "{ clientSecret: '§' }",
  'db:\n  password: §\n  port: 5432',
  '- name: DB_PASSWORD\n  value: §',
  '{"name": "DB_PASSWORD", "value": "§"}',
  'spring.datasource.password=§',
  '[client]\npassword = §\n',
  '<password>§</password>',
  'Server=db;User Id=sa;Password=§;Encrypt=true',
  'os.environ["API_KEY"] = "§"',
  'password: str = "§"',
  "define('DB_PASSWORD', '§');",
  "'password' => '§',",
  'postgres://app:§@db.example.com:5432/main',
  'redis://:§@localhost',
  'https://example.com/login?user=ann&password=§&next=home',
  'curl -s -u ann:§ https://example.com',
  'mysql -u root -p§ shop',
  "mysql -u root -p'§' shop",
  'sshpass -p § ssh -p 22 box',
  'docker login -u ann -p § example.com',
  'redis-cli -h cache -a § ping',
  'deploy --password § --force',
  'deploy --api-key=§',
  'ENV API_TOKEN §',
  'machine example.com login ann password §',
  "CREATE USER ann IDENTIFIED BY '§';",
  'my password is §, try again',
  '**Password:** `§`',
  '数据库密码是§，端口不变',
  '账号 admin 密码 § 登录',
  '密碼：§。',
  '账号 ann，密码§',
  '把密码改成“§”',
  'the password for staging is §',
  'My password on the old NAS was §, I think',
  'Password for ann@example.com: §',
  'the key to the password is §',
  'set the password to §',
  'I changed the admin password for staging to §.',
  'the password has been reset to §',
  'the password is now §',
  '测试环境的密码我改成了§',
  '密码换成了 §',
  '密碼現在是§',
  'gh secret set DEPLOY --body §',
  'gh secret set DEPLOY -R team/repo -b "§"',
  'vault login §',
  'vault login -no-print §',
  'sqlcmd -S db -U sa -P § -Q go',
  'unzip -P § backup.zip',
  "zip -r -P '§' backup.zip src",
  'npm config set //registry.example.com/some/long/path/to/a/feed/:_authToken §',
  'echo § | sudo -S apt update',
  'echo "§"|sudo -k -S true',
  "echo '§' | docker login -u ann --password-stdin",
]
const PASSWORDS = [
  'hunter' + '42',
  'Tr0ub' + '4dor&3',
  'p@ss' + 'W0rd!',
  'blue.' + 'sky77',
  '8675' + '3091',
  random(24),
]

const KEY_PLACES = [
  'Authorization: Bearer §',
  'curl -H "Authorization: Basic §" example.com',
  '{"Authorization": "Token §"}',
  'x-api-key: §',
  'API_KEY_2=§',
  'Here is the API key:\n\n§',
  'Here is the API key:\n```text\n§\n```',
  'my azure key §',
  '\ufeffAccess key ID,Secret access key\r\nEXAMPLE,§\r\n',
  'Cookie: §',
  'STRIPE_KEY=§',
  'token: §',
  'const key = "§"',
  '//registry.example.com/:_authToken=§',
  '{"auths":{"example.com":{"auth":"§"}}}',
  'aws_secret_access_key = §',
  'aws configure set aws_secret_access_key §',
  'https://example.com/map?key=§&zoom=3',
  'https://example.com/file?X-Amz-Signature=§',
  'https://§@example.com/repo.git',
  'https://hooks.slack' + '.com/services/§',
  'here is my api key §',
  'the token is §.',
  '我的 key 是 §，帮我配置',
  'API Key：§',
  'the API key for prod is §',
  'rotate the token to §',
]

const ORDINARY = [
  'max_tokens: 200',
  'The password is wrong. Your password is never stored, and the password is case-sensitive.',
  'https://example.com/accounts/team42/models',
  'const (\n\tLDPSW\n\tSABAL2\n\tRELOC_TOKEN = 0x000C\n)',
  'existingSecret: redis-auth',
  'MAX_OUTPUT_TOKEN=8192',
  'all tests pass: v1.2.3',
  "resetPassword: '/auth/reset-password'",
  'the branch for the token fix is fix/auth-1234',
  `${hex(40)} Rotate the API key\n${hex(40)} Add a token`,
  'key: 3f2504e0-4f89-41d3-9a0c-0305e82c3301',
  'import { GetRunV1WorkflowsRunsRunIdGetRequest }',
  `integrity: sha512-${random(86)}==`,
  `${random(64)}\n${random(64)}\n${random(40)}\n${dashes}END CERTIFICATE${dashes}`,
  'max_token=4096',
  'token: string',
  'interface Login { password: string; apiKey?: string }',
  'def login(user, password: str, token: Optional[str] = None):',
  'connect(user=user, password=password)',
  'const token = await getToken()',
  'const apiKey = process.env.API_KEY',
  'password = request.form["password"]',
  'self.token = token',
  '{ password: hashedPassword, secret: config.secret }',
  'secret: SecretStr',
  'const ENV_SECRET = "APP_SECRET_KEY"',
  'const VALID_API_KEY = /^[a-z0-9]+$/',
  "keep = ['PGPASSWORD', 'PGHOST']",
  'privateKey: Uint8Array',
  'if (password === other) return',
  'password = input("Password: ") or ask("again")',
  'log("token=" + token + "!")',
  'errors = { password: "Password is required" }',
  "fields = ['password', 'username']",
  "fetch(url, { credentials: 'include' })",
  'eos_token="<|endoftext|>"',
  'SyntaxError: Unexpected token: punc',
  'API_KEY=${API_KEY}',
  'API_KEY=your-api-key-here',
  'PASSWORD=$DB_PASSWORD',
  'PASSWORD=\nUSER=ann',
  'token: ${{ secrets.GITHUB_TOKEN }}',
  'Authorization: Bearer $TOKEN',
  'postgres://app:${PASSWORD}@db/main',
  'PWD=/home/ann/project2',
  'private_key: ~/.ssh/id_ed25519',
  'sort_key = "created_at"',
  '<li key="item-12">',
  `commit ${hex(40)}`,
  `cache_key: ${hex(32)}`,
  'pip install sk-learn task-runner-for-python3',
  'http://localhost:5173/@vite/client',
  '{"url":"http://localhost:3000","mail":"ann@example.com"}',
  'git@example.com:team/repo.git',
  'mysql -u root -p shop',
  'docker run -p 8080:80 web',
  'docker login --password-stdin',
  'PASS: test_login2 (3 ms)',
  'The password is incorrect, and the token is expired.',
  'the password for staging is stored in the vault',
  'the password in the request is base64-encoded',
  'the API key for prod is in config2.json',
  'change the password field to utf8mb4',
  'send the password to server01',
  'set the token limit to 100000',
  'the key for that row is user_42',
  '密码的哈希算法是sha256',
  'vault login fails with a 403',
  'vault login -method=userpass username=ann2',
  'gh secret set DEPLOY --body "$DEPLOY"',
  'unzip -p backup.zip notes.txt',
  'wget example.com/a.zip -P downloads',
  'echo "$PASSWORD" | sudo -S true',
  'echo 3 | sudo tee /proc/sys/vm/drop_caches',
  'The secret: nobody reads the manual.',
  '密码是必填项，令牌为空时返回 401',
  `if (text.startsWith('${pemLine('BEGIN')}')) return parse(text)`,
]

const escaped = text => JSON.stringify(`output\n${text}\ndone`)

function expectMasked(place, secret) {
  const fill = value => place.replace('§', () => value)
  expect(maskSecrets(fill(secret))).toBe(fill('[masked]'))
  expect(maskSecrets(escaped(fill(secret)))).toBe(escaped(fill('[masked]')))
}

describe('masks the secret and nothing else, also inside a JSON string', () => {
  test.each(TOKENS.map(token => [token.slice(0, 6), token]))('a token that starts %s', (_, token) => {
    for (const place of ['§', 'use § here', '用§试试', '\u001b[32m§\u001b[0m', 'next%3D§', '-§'])
      expectMasked(place, token)
  })

  test.each(PASSWORD_PLACES)('a password in %j', place => {
    for (const password of PASSWORDS) expectMasked(place, password)
  })

  test.each(KEY_PLACES)('a key in %j', place => {
    for (const key of [random(40), hex(32)]) expectMasked(place, place.startsWith('Cookie') ? `a=1; sid=${key}` : key)
  })

  test.each([
    ['POSTGRES_PASSWORD=§', 'postgres'],
    ['password: §', 'swordfish'],
    ['my password is §, try again', 'swordfish'],
    ['密码是§。', 'swordfish'],
    ['passphrase = "§"', 'correct horse battery staple'],
    ['MAIL_PASSWORD=§', 'abcd efgh ijkl mnop'],
    ['DB_PASSWORD=§', 'a(b;9,x'],
    ['DB_PASSWORD=§', '$2b$10$' + random(30)],
    ['{"password": "§"}', 'say\\"when'],
    ['{"secret": "§"}', random(250).repeat(8)],
    ['{"password": "§', 'cut0ff'],
  ])('an awkward value in %j', expectMasked)

  test('a private key, whole, numbered by a file viewer, or cut off', () => {
    const lines = [pemLine('BEGIN'), random(64), random(64), 'Ab3=', pemLine('END')]
    expectMasked('before\n§\nafter', lines.join('\n'))
    expectMasked('1: §', lines.join('\r\n2: '))
    expectMasked('§\n(output cut)', lines.slice(0, 3).join('\n'))
    expectMasked('$ tail key.pem\n§\n', lines.slice(1).join('\n'))
    expectMasked('2: §', lines.slice(1).join('\n3: '))
  })
})

test.each(ORDINARY)('leaves %j alone', text => {
  expect(maskSecrets(text)).toBe(text)
  expect(maskSecrets(escaped(text))).toBe(escaped(text))
})

describe('on any text', () => {
  const seeded = { seed: 76, numRuns: 3000 }
  const piece = fc.oneof(
    fc.constantFrom(...TOKENS, ...PASSWORDS, ...ORDINARY, pemLine('BEGIN'), pemLine('END')),
    fc.constantFrom(...[...PASSWORD_PLACES, ...KEY_PLACES].flatMap(place => place.split('§'))),
    fc.constantFrom('"', "'", '\\', '\\n', '\n', ' ', '=', ':', '@', '[masked]', '\ud83d', '\ude00', '😀'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  )
  const text = fc.array(piece, { maxLength: 12 }).map(pieces => pieces.join(''))

  test('the result is well formed, and masking it again changes nothing', async () => {
    await fc.assert(
      fc.asyncProperty(text, async input => {
        const masked = maskSecrets(input)
        expect(masked.isWellFormed()).toBe(true)
        expect(maskSecrets(masked)).toBe(masked)
      }),
      seeded,
    )
  })

  test('a token on a line of its own never survives', async () => {
    await fc.assert(
      fc.asyncProperty(text, fc.constantFrom(...TOKENS), text, async (before, token, after) => {
        const unique = `${token}Z9Z9`
        expect(maskSecrets(`${before}\n${unique}\n${after}`)).not.toContain('Z9Z9')
      }),
      seeded,
    )
  })

  // A quadratic pattern would need minutes here, and so runs into the test's deadline.
  test.each([
    'token=',
    'token="',
    'key ',
    'sk-',
    'eyJ',
    '://a:',
    'curl ',
    'echo ',
    'zip ',
    'key for ',
    'key,\n',
    'login(',
    `a\n${pemLine('END')}`,
    'password: a.',
    '\\',
    ' ',
    pemLine('BEGIN'),
  ])('a quarter megabyte of %j is read to its end', unit => {
    const masked = maskSecrets(`password=${unit.repeat(2 ** 18 / unit.length)}\n\n${TOKENS[4]}\n.`)
    expect(masked.slice(-10)).toBe('[masked]\n.')
  })

  test('a token of ten megabytes does not overflow the stack', () => {
    for (const start of [TOKENS[0], `Bearer ${random(20)}`]) {
      expect(maskSecrets(start + 'a1'.repeat(5e6))).toMatch(/^(Bearer )?\[masked\]$/)
    }
  })
})
