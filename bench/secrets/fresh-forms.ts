// Forms listed after the rules were written. docs/benchmarks/secrets.md has their first score. § is the secret.
import { lines, type Forms } from './values.ts'

export const FRESH_FORMS: Forms = {
  passwords: lines(String.raw`
KEYCLOAK_ADMIN_PASSWORD=§
MAIL_PASSWORD_EU="§"
ELASTIC_PASSWD_OLD=§
Environment="DB_PASSWORD=§"
ARG NEXUS_PASS=§
PASSWORD ?= §
set -x PGPASSWORD §
spring.redis.password: §
sasl.jaas.config=PlainLoginModule required username="app" password="§";
bind_password = '§'
rpcpassword=§
Data Source=db;User ID=app;pwd=§
{ host: 'db', user: 'app', pass: '§' }
{"userPwd": "§", "captcha": "ab12"}
:password => "§"
@password = '§'
static final String DB_PASSWORD = "§";
public string Password { get; set; } = "§";
var dbPass = Environment.GetEnvironmentVariable("DB_PASS") ?? "§";
password: cfg.password || '§',
System.getProperty("db.password", "§")
flag.String("password", "§", "database password")
options.WithPassword("§")
ftp.login('ann', '§')
new UsernamePasswordAuthenticationToken("ann", "§")
await user.type(screen.getByLabelText('Password'), '§')
sql.Open("mysql", "app:§@tcp(127.0.0.1:3306)/shop")
create_engine("mysql+pymysql://app:§@db/shop")
CREATE USER 'app'@'%' IDENTIFIED WITH caching_sha2_password BY '§';
create user reader with password '§';
OPTIONS (user 'app', password '§')
curl -fsSL -u "ann:§" example.com
curl -F password=§ example.com
mongosh --username app --password '§'
mysqldump -uroot -p§ shop > shop.sql
redis-server --requirepass §
xfreerdp /u:ann /p:§ /v:box
openssl enc -aes-256-cbc -pass pass:§ -in a
az sql server create --admin-password §
vault kv put secret/db password=§
rsync to backup:§@nas.local:/data
ldap_bindpw §
31-        - name: REDIS_PASSWORD⏎32:          value: §
stringData:⏎  db-password: §
email;password;role⏎ann@example.com;§;admin
* password: ´§´
Username: ann, Password: §
Your temporary password is §.
The root password you asked for:⏎⏎´´´⏎§⏎´´´
pass is §
I use § as my password everywhere
connect with user app and password §
the password should be § now
db login is app / §
the passphrase for my ssh key is §
root 密码我设成 § 了
登录密码：⏎§
账号 ann，密码§
后台口令是 §
`),
  keys: lines(String.raw`
MAPBOX_TOKEN_PUBLIC_2=§
WEBHOOK_SIGNING_SECRET_V2=§
HMAC_KEY_CURRENT=§
CONSUMER_KEY: §
AZURE_STORAGE_SAS="sv=1&sig=§"
jwtSecret: process.env.JWT_SECRET ?? '§'
const ENCRYPTION_KEY = Buffer.from('§', 'hex')
sgMail.setApiKey('§')
Algolia.client("APP1", "§")
crypto.createHmac('sha256', '§')
genai.configure(api_key="§")
.header("apikey", "§")
.bearer_auth("§")
'X-RapidAPI-Key': '§',
"clientSecret" : "§"
<add key="Maps:ApiKey" value="§"/>
<apiKey>§</apiKey>
[registry]⏎token = "§"
users:⏎- user:⏎    token: §
secret_key_base: §
sonar-scanner -Dsonar.token=§
dotnet nuget push a.nupkg --api-key §
dotnet nuget push a.nupkg -k §
huggingface-cli login --token §
heroku config:set MAIL_API_KEY=§
curl -u api:§ example.com
https://example.com/hook?token=§
https://api.example.com/v3/data?api_key=§&format=json
GET /v1/me 200 authorization=Bearer §
User Name,Access Key Id,Secret Access Key⏎"ann",EXAMPLE,§
| API key | ´§´ |
Primary key (keep it secret): §
New secret generated⏎⏎§
Paste this token into the CLI:⏎´´´⏎§⏎´´´
the gemini key is § but it returns 403
ok here you go, the key: §
my cloudflare token, don't commit it: §
use this for auth: §
我申请的 key：§
密钥在这里⏎§
`),
  harmless: lines(String.raw`
tokenSecretRef: api-token-1
passwordSecret:⏎  name: pg-auth
INPUT_TOKEN_PRICE=0.000003
MAX_PASSWORD_ATTEMPTS=100000
refreshTokenTtl: 30d
const password = useState('')
password: Yup.string().required()
private String password;
token = jwt.encode(payload, key, algorithm="HS256")
api_key = settings.OPENAI_API_KEY
mysql.connect("db1.example.com", user, password)
checks pass: 42/42
CI passes on release/v2.1
origin/feature/api-key-rotation-2
GET /v2/api-keys/123456 404
router.get('/password/:token', reset)
the secret leaked in 4be91c07
the session key for 3f2504e0-4f89-41d3-9a0c-0305e82c3301 expired
Key fingerprint: 9f3c1a7e5b2d80469f3c1a7e5b2d8046
password authentication failed for user "app123"
the password must be 12+ characters
Enter password:⏎ERROR 1045 (28000)
sortKey: "2024-01-01#order123"
密码错误，错误码是 401001
`),
}
