// Ordinary ways to write a secret, which were in view while the rules were written. § is the secret.
import { lines, type Forms } from './values.ts'

export const SEEN_FORMS: Forms = {
  passwords: lines(String.raw`
DB_PASSWORD_PROD=§
MYSQL_ROOT_PASSWORD_2="§"
PASSWORD_FOR_REPLICA=§
export REDIS_PASS_STAGING='§'
MYSQL_PWD=§ mysqldump shop
ADMIN_PW=§
set DB_PASS=§
$env:SA_PASSWORD = "§"
Server=db;Uid=sa;Pwd=§;Database=shop
DRIVER={ODBC Driver 18};UID=app;PWD=§;
{"user":"ann","pwd":"§"}
{'pass': '§'}
{"newPassword":"§","remember":true}
dbPasswordProd: "§",
dataSource.setPassword("§");
builder.username("ann").password("§").build()
user.set_password('§')
const password = process.env.DB_PASSWORD || '§'
const pass = options.pass ?? "§";
os.getenv("DB_PASSWORD", "§")
ENV.fetch('SMTP_PASSWORD') { '§' }
password = os.environ.get("PW") or "§"
POSTGRES_PASSWORD: ＄{POSTGRES_PASSWORD:-§}
password: ＄{DB_PASSWORD:§}
parser.add_argument("--password", default="§")
variable "db_password" {⏎  default = "§"⏎}
let password = String::from("§");
password := []byte("§")
const char* password = "§";
char password[] = "§";
#define WIFI_PASSWORD "§"
private val password: String = "§"
if (password === '§') {
CREATE ROLE app LOGIN PASSWORD '§';
ALTER USER postgres PASSWORD '§';
CREATE LOGIN app WITH PASSWORD = N'§';
CREATE USER app IDENTIFIED BY §;
SET PASSWORD FOR 'ann'@'%' = '§';
UPDATE users SET password = '§' WHERE id = 1;
requests.get(url, auth=("ann", "§"))
smtp.login("ann@example.com", "§")
DriverManager.getConnection(url, "root", "§");
new NetworkCredential("ann", "§")
mysqli_connect("localhost", "root", "§", "shop");
await page.fill('#password', '§')
await page.getByLabel('Password').fill('§')
<add key="DbPassword" value="§" />
<property name="password">§</property>
<input type="password" value="§">
curl -su ann:§ https://example.com
curl -X POST https://example.com \⏎  -H 'Accept: */*' \⏎  -u ann:§
curl --proxy-user ann:§ example.com
curl -d 'user=ann&pwd=§' example.com
http -a ann:§ example.com
root:§@tcp(db:3306)/shop
dsn := "app:§@(10.0.0.5)/shop"
connect to deploy:§@10.0.0.5
proxy = ann:§@proxy.example.com:8080
sqlplus scott/§@db:1521/orcl
jdbc:oracle:thin:scott/§@db:1521:orcl
mongodb+srv://app:§@cluster0.example.net/shop
host=db user=app password=§ dbname=shop
db.example.com:5432:shop:app:§
mysql -h db \⏎  -u root \⏎  -p§ shop
keytool -list -keystore a.jks -storepass §
openssl pkcs12 -export -passout pass:§
ldapsearch -x -D cn=admin -w § -b dc=example
htpasswd -bc .htpasswd ann §
echo 'ann:§' | chpasswd
smbclient //nas/share -U ann%§
rabbitmqctl add_user app §
mosquitto_pub -u ann -P § -t a
7z a -p§ backup.7z src
nmcli dev wifi connect Home password §
ConvertTo-SecureString "§" -AsPlainText -Force
New-Thing -UserName ann -Password §
kubectl create secret generic db --from-literal=password=§
helm install db x --set auth.rootPassword=§
docker run -e POSTGRES_PASSWORD=§ postgres
127.0.0.1:6379> AUTH §
masterauth §
psk="§"
12:     - name: DB_PASSWORD⏎13:       value: §
    12	- name: DB_PASSWORD⏎    13	  value: "§"
k8s/app.yaml:12:  - name: DB_PASSWORD⏎k8s/app.yaml-13-    value: §
+        - name: DB_PASSWORD⏎+          value: '§'
         - name: DB_PASSWORD⏎-          value: old⏎+          value: §
password:⏎  §
password: >-⏎  §
The password is:⏎⏎§
Here is the admin password:⏎´´´⏎§⏎´´´
密码如下：⏎§
数据库密码如下：⏎´´´text⏎§⏎´´´
username,password⏎ann,§
| user | password |⏎|---|---|⏎| ann | § |
| Password | § |
password    §
user ann, password §
user: ann pass: §
pw: §
use ´§´ as the password
§ is the root password
log in with admin / §
credentials: admin:§
username/password: admin/§
账号密码：admin / §
用户名 root，密码为 §
服务器密码（root）：§
the wifi password here is "§"
Password (staging): §
password -> §
Temporary password generated for root@localhost: §
my password's §
Passwort: §
パスワード：§
contraseña: §
GF_SECURITY_ADMIN_PASSWORD: §
      - RABBITMQ_DEFAULT_PASS=§
NEO4J_AUTH=neo4j/§
ConnectionStrings__Main="Host=db;Username=app;Password=§"
ansible_become_pass: §
web1 ansible_ssh_pass=§ ansible_user=deploy
storePassword '§'
MYAPP_UPLOAD_KEY_PASSWORD=§
define( 'DB_PASSWORD', '§' );
$cfg['Servers'][$i]['password'] = '§';
config.password = ENV["PW"] || "§"
'PASSWORD': env('DB_PASSWORD', default='§'),
'password' => env('DB_PASSWORD', '§'),
db_password: str = Field(default="§")
@Value("＄{mail.password:§}")
props.put("mail.smtp.password", "§");
Password: aws.String("§"),
redis.Redis(host="cache", password="§", db=0)
ssh.connect("box", 22, "ann", "§")
await bcrypt.hash('§', 10)
cy.get('[name=password]').type('§')
driver.find_element(By.ID, "password").send_keys("§")
User.objects.create_superuser("admin", "admin@example.com", "§")
db.createUser({ user: "app", pwd: "§", roles: [] })
db.auth("admin", "§")
<Resource name="jdbc/shop" username="app" password="§"/>
<wsse:Password Type="PasswordText">§</wsse:Password>
ALTER ROLE app WITH ENCRYPTED PASSWORD '§';
INSERT INTO users (name, password) VALUES ('ann', '§');
CHANGE MASTER TO MASTER_USER='repl', MASTER_PASSWORD='§';
PGPASSWORD='§' pg_dump -h db shop
wget --user=ann --password=§ example.com/a
mvn deploy -Dgpg.passphrase=§
curl --user "ann@example.com:§" example.com
curl -k -XGET -uelastic:§ https://localhost:9200
influx -username admin -password §
net use Z: \\nas\share /user:ann §
mount -t cifs //nas/s /mnt -o username=ann,password=§,vers=3.0
aws rds create-db-instance --master-user-password §
mc alias set local http://localhost:9000 minio §
gpg --batch --passphrase § -d a.gpg
git clone https://ann:§@example.com/team/repo.git
amqp://guest:§@mq:5672/
export https_proxy=http://ann:§@10.1.1.1:3128
username admin secret §
wpa_passphrase=§
2026-01-02 10:11:12 DEBUG login user=ann passwd=§ ok=true
[sudo] password for ann: §
Generated admin password for this cluster: §
Using generated security password: §
Login: ann⏎Password: §
- **Password**: §
the db pw is §
sudo password is ´§´ if you need it
ssh into the box as root with password §
the staging creds are ann / §
try § for the password
Password = §  (change it later)
it asks for a password, use §
ok the new one is set, password now §
my login is ann@example.com and the pass is §
mysql 的 root 密码 §
帮我连一下数据库，用户 root 密码是 §
测试账号：ann 密码：§
初始密码为“§”，请尽快修改
密码用 § 试试
redis 密码已经改为§了
 id | name | password ⏎----+------+----------⏎  1 | ann  | §⏎  2 | bob  | x
host	user	password⏎db	ann	§
42→          - name: SMTP_PASSWORD⏎43→            value: "§"
{⏎  "name": "DB_PASSWORD",⏎  "value": "§"⏎}
<         password: old⏎---⏎>         password: §
`),
  keys: lines(String.raw`
API_KEY_2=§
OPENAI_API_KEY_BACKUP="§"
TOKEN_GITHUB=§
SECRET_KEY_BASE=§
GITHUB_PAT=§
APP_KEY=base64:§
AUTH_SALT=§
SENTRY_DSN=https://§@o1.ingest.example.io/2
"apiKeys": ["§"]
accessKeySecret: §
appsecret=§&grant_type=x
client-key-data: §
AccountKey=§;EndpointSuffix=example.net
client.setApiKey("§")
new Stripe('§')
Client(token="§")
headers.set("X-Api-Key", "§")
-H "Ocp-Apim-Subscription-Key: §"
-H "PRIVATE-TOKEN: §"
Authorization: §
Set-Cookie: session=§; Path=/
const key = process.env.MAPS_KEY || "§"
const apiKey =⏎  '§'
<key>API_KEY</key>⏎<string>§</string>
<string name="maps_api_key">§</string>
https://example.com/v1?appid=§&q=Oslo
https://example.com/cb#access_token=§&type=bearer
ngrok config add-authtoken §
kubeadm join 10.0.0.1:6443 --token §
echo § | gh auth login --with-token
echo "§" | wrangler secret put MAPS
Access key ID,Secret access key⏎EXAMPLEID,§
1: User name,Access key ID,Secret access key,Console⏎2: ann,EXAMPLEID,§,https://example.com
AWS Secret Access Key [None]: §
Here is the API key:⏎§
Here is the API key:⏎⏎´´´⏎§⏎´´´
I made a new token. Use this one⏎§
my azure key §
the key I got from the dashboard yesterday was §
try this key instead: §
use § as the API key
§ is my token
our secret (do not share) is §
Your new token - §
Unseal Key 1: §
key是§
这是我的密钥，帮我配置一下：§
令牌如下⏎§
高德的 key 用这个 §
Incorrect API key provided: §
NEXTAUTH_SECRET=§
VITE_SUPABASE_SERVICE_ROLE_KEY=§
DD_API_KEY=§ bash install.sh
CLOUDINARY_URL=cloudinary://1234:§@demo
export const WEATHER_KEY = '§';
app.secret_key = b'§'
openai.api_key = "§"
jwt.sign(payload, '§', { expiresIn: '1h' })
new AzureKeyCredential("§")
Bot(token='§')
client.login('§');
req.Header.Add("X-Auth-Token", "§")
headers = {"api-key": "§"}
"env": { "BRAVE_API_KEY": "§" }
"args": ["--api-key", "§"]
apiKey: ´§´,
license_key: '§'
  tls.key: §
token = "§"  # personal
oauth_token: §
PrivateKey = §
<meta-data android:name="com.example.API_KEY" android:value="§"/>
gitlab-runner register --registration-token §
aws ssm put-parameter --name /prod/api_key --value § --type SecureString
flyctl secrets set MAILER=§
firebase functions:config:set mail.key="§"
redis-cli SET api:token §
https://oapi.example.com/robot/send?access_token=§
https://a.blob.example.net/c/f?sv=2024&sig=§
wss://rpc.example.io/ws?apikey=§
> X-API-Key: §
{"access_token":"§","expires_in":3600}
Root Token: §
client_secret    §
AccessKey Secret：§
Your API key has been created:⏎⏎    §⏎⏎Store it safely.
token:⏎´´´bash⏎§⏎´´´
here's my openweather key, §, wire it up
put this in .env as the secret: §
deepseek key §
The client secret value is "§".
can you use this token? §
我的 token 是 §
API 密钥如下：⏎⏎§
appSecret 给你：§
把 key 换成 §
`),
  harmless: lines(String.raw`
existingSecret: redis-auth
secretName: db-password-v2
secretKeyRef:⏎  name: db⏎  key: password
existingSecretPasswordKey: redis-password
imagePullSecrets:⏎  - name: regcred1
secret "db-creds-2" not found
MAX_OUTPUT_TOKEN=8192
MAX_TOKENS=100000
TOKEN_LIMIT=128000
ACCESS_TOKEN_EXPIRE_MINUTES=10080
PASSWORD_MIN_LENGTH=12
PASSWORD_HASHER=argon2id
DB_PASSWORD_FILE=/run/secrets/db
API_KEY_HEADER=X-Api-Key
TOKEN_URL=https://example.com/oauth2/token
SECRET_ARN=arn:aws:secretsmanager:eu-west-1:1:secret:db-Ab12Cd
all tests pass: v1.2.3
tests pass: 128/128
second pass: 1500ms
resetPassword: '/auth/reset-password'
forgotPassword: "/forgot"
POST /api/v1/token: 401
app.post('/reset-password', '/v2/reset')
git checkout -b fix/password-reset-2
the branch for the token fix is feature/auth-1234
the password fix is in 3f2a9c1
the key change is in commit 9f3c1a7e5b2d80469f3c1a7e5b2d80469f3c1a7e
rotate the API key (commit 9f3c1a7e5b2d80469f3c1a7e5b2d80469f3c1a7e)
key: 3f2504e0-4f89-41d3-9a0c-0305e82c3301
token_id: 3f2504e0-4f89-41d3-9a0c-0305e82c3301
invalid token for request 3f2504e0-4f89-41d3-9a0c-0305e82c3301
mailto:ann2@example.com
image: node:22.1@sha256:9f3c1a7e5b2d8046
"a": "npm:string-width4@4.2.3"
docker run -u 1000:1000 web
passwordLabel: "Your password"
password: 'Mot de passe'
getSecret("prod/db1")
const token = tokens[i + 1]
password = getpass.getpass("Password: ")
Password:⏎Sorry, try again.
Change the password in:⏎src/auth2.ts
"jsonwebtoken": "^9.0.2"
"@types/passport": "1.0.16"
src/password.ts:12:export function check() {
author: ann1990
keyboard: us104key
credentials: 'same-origin'
id-token: write
secrets: inherit
Token usage: 123456
密码至少8位，且不能是123开头
tokenizer: cl100k_base
token_type: bearer
total_tokens=153244
CSRF_TOKEN_NAME=csrf_v2
passwordResetUrl: /account/reset
secretAccessKey: credentials.secretAccessKey,
password: z.string().min(8),
password VARCHAR(255) NOT NULL,
password = models.CharField(max_length=128)
api_key: Optional[str] = None
PRIMARY KEY (id1, id2)
Key: uploads/2024/01/photo1.jpg
key: deps-＄{{ hashFiles('lock') }}
auth: oauth2
auth0Domain: dev-1234.example.com
--- PASS: TestLogin2 (0.00s)
12 pass, 0 fail
Merge branch 'feat/token-refresh-v2'
a1b2c3d Fix password reset (#1234)
9f3c1a7e5b2d80469f3c1a7e5b2d80469f3c1a7e Rotate the key⏎1f3c1a7e5b2d80469f3c1a7e5b2d80469f3c1a7e Add token
secret/db-password-v2 created
Secret name: prod-db-1
the token expires in 3600s
the password is hashed with sha512crypt
password is at least 8-16 characters
I reset the password on 2024-05-01
Password: <your password>
GET /auth/login: 200
token: 'TOKEN_EXPIRED'
idempotencyKey: "3f2504e0-4f89-41d3-9a0c-0305e82c3301"
ssh ann@10.0.0.5:22
scp a.txt deploy@web1:/srv
login: ok/200
密码字段是 varchar255
token 数量是 128000
`),
}
