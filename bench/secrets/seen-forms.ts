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
spring.datasource.password=§
spring:⏎  rabbitmq:⏎    username: app⏎    password: §
<add key="SmtpPassword" value="§" />
<server><id>nexus</id><username>ci</username><password>§</password></server>
<property name="hibernate.connection.password">§</property>
<Resource name="jdbc/shop" username="shop" password="§" maxTotal="20"/>
[client]⏎user = backup⏎password = §
[database]⏎pass = "§"
machine api.heroku.com login me@example.org password §
db.internal:5432:orders:report:§
requirepass §
keyPassword = "§"
resource "aws_db_instance" "main" {⏎  master_password = "§"⏎}
variable "db_password" {⏎  type    = string⏎  default = "§"⏎}
ENV MYSQL_ROOT_PASSWORD §
    environment:⏎      - RABBITMQ_DEFAULT_PASS=§
      NEO4J_AUTH: neo4j/§
Environment="GRAFANA_ADMIN_PW=§"
define('DB_PASSWORD', '§');
$conn = new mysqli("localhost", "shop", "§", "shop");
$pdo = new PDO('mysql:host=db;dbname=a', 'root', '§');
DriverManager.getConnection("jdbc:mysql://db/app", "app", "§");
jdbc:sqlserver://db:1433;databaseName=crm;user=sa;password=§;encrypt=true
jdbc:oracle:thin:scott/§@ora.internal:1521/XE
sqlplus hr/§@ORCL
conn = psycopg2.connect("host=db dbname=a user=etl password=§")
requests.get(url, auth=("deploy", "§"))
auth = HTTPBasicAuth('svc', '§')
app.secret_key = b'§'
jwt.sign({ id: user.id }, '§', { expiresIn: '1h' })
const secret = process.env.SESSION_SECRET ?? '§'
dbPass := "§"
const ADMIN_PASSWORD: &str = "§";
#define WIFI_PASS "§"
WiFi.begin("HomeNet", "§");
new NetworkCredential("svc_mail", "§")
config :app, Repo, username: "pg", password: "§"
$pw = ConvertTo-SecureString "§" -AsPlainText -Force
mysql -h db -u root -p§ shop
mysqldump --user=bk --password=§ shop > s.sql
PGPASSWORD=§ psql -h db -U app
redis-cli -h cache -a § ping
mongosh -u admin -p § --authenticationDatabase admin
sqlcmd -S db -U sa -P '§'
sshpass -p '§' ssh ops@build1
docker login -u ci -p § reg.example.org
echo "§" | docker login -u ci --password-stdin
echo '§' | sudo -S apt update
echo "deploy:§" | chpasswd
htpasswd -b .htpasswd alice §
openssl pkcs12 -export -out a.p12 -passout pass:§
ldapsearch -x -D cn=admin,dc=corp -w §
az login --service-principal -u app1 -p § --tenant corp
helm install pg bitnami/postgresql --set auth.postgresPassword=§
mosquitto_pub -h mq -u dev -P § -t a -m hi
rabbitmqctl add_user worker §
net user backup § /add
nmcli dev wifi connect Office password §
smbclient //nas/share -U 'ana%§'
mount -t cifs //nas/a /mnt -o username=ana,password=§,vers=3.0
wget --http-user=dl --http-password=§ https://files.example.org/a
curl -d 'grant_type=password&username=ana&password=§' https://id.example.org/token
curl -X POST -d "{\"email\":\"a@example.org\",\"password\":\"§\"}" localhost:3000/login
java -Djavax.net.ssl.trustStorePassword=§ -jar a.jar
twine upload -u bot -p § dist/*
7z a -p§ backup.7z data/
git remote add origin https://ana:§@git.example.org/a/b.git
amqps://worker:§@mq.example.org/prod
redis://:§@cache:6379/0
2026-03-02 10:11:12 DEBUG login payload: {'user': 'ana', 'passwd': '§'}
INFO Config(host=db, port=5432, user=app, password=§)
[Note] A temporary password is generated for root@localhost: §
Password for the elastic user (reset with ´bin/elasticsearch-reset-password -u elastic´):⏎  §
RootUser: minio⏎RootPass: §
level=info msg="connecting" user=app pass=§ host=db
-  password: §⏎+  password: ＄{DB_PASSWORD}
src/settings.py:41:EMAIL_HOST_PASSWORD = "§"
data:⏎  db-password: §
network={⏎  ssid="Cabin"⏎  psk="§"⏎}
CREATE USER 'rep'@'%' IDENTIFIED WITH mysql_native_password BY '§';
db.createUser({user:"app", pwd:"§", roles:["readWrite"]})
INSERT INTO users (name, password) VALUES ('admin', '§');
| service | user | password |⏎|---|---|---|⏎| grafana | admin | § |
cy.get('input[name=password]').type('§')
the staging db password is § if you need to look at the rows
You can log in as admin with password §
use admin / § to log in to the dashboard
I changed the root password to § yesterday
creds for the test box are ubuntu:§
try § as the password
The wifi password's §
sudo password is §, go ahead and install it
Login: ana@example.org⏎Password: §
数据库密码是§，你连上去看看
服务器账号 root，密码 §
我把密码改成了§
账号密码：admin/§
邮箱授权码为 §
口令：§
测试环境 redis 的密码我设的是 §
資料庫密碼是 §
用户名 test01 密码§登录一下试试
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
//npm.corp.example/:_authToken=§
{"auths":{"reg.example.org":{"auth":"§"}}}
ARG NPM_TOKEN=§
define( 'NONCE_SALT', '§' );
client = OpenAI(api_key="§")
os.environ["SERP_API_KEY"] = "§"
token = os.getenv("BOT_TOKEN", "§")
SECRET_KEY = 'django-insecure-§'
api_key: str = "§"
const jwtSecret: string = '§';
headers: { 'X-Api-Key': '§' }
req.Header.Set("X-Auth-Token", "§")
private static final String ACCESS_KEY_SECRET = "§";
config.secret_key_base = "§"
$env:AZURE_CLIENT_SECRET = "§"
setx OPENWEATHER_KEY §
set -gx DEPLOY_TOKEN §
aws configure set aws_secret_access_key §
gh secret set DEPLOY_KEY --body "§"
vault login §
curl -H "PRIVATE-TOKEN: §" https://git.example.org/api/v4/projects
curl --user "api:§" https://api.example.org/v3
curl -b 'sessionid=§' https://app.example.org/me
mvn sonar:sonar -Dsonar.token=§
SENTRY_DSN=https://§@o12.ingest.example.org/44
https://maps.example.org/v3/geocode?address=x&key=§
https://acct.blob.core.windows.net/c/a.zip?sv=2022-11-02&sp=r&sig=§
https://oapi.dingtalk.com/robot/send?access_token=§
https://open.feishu.cn/open-apis/bot/v2/hook/§
Endpoint=sb://bus.example.net/;SharedAccessKeyName=Root;SharedAccessKey=§
> Authorization: Basic §
< Set-Cookie: connect.sid=§; Path=/; HttpOnly
    http://127.0.0.1:8888/lab?token=§
    client-key-data: §
[Interface]⏎PrivateKey = §
{"name": "STRIPE_SECRET", "value": "§"}
otpauth://totp/Corp:ana?secret=§&issuer=Corp
here's my token, don't commit it: §
my mapbox key is ´§´, put it in .env
§ is the API key for the weather service
**Client secret:** §
这是我的密钥：§
高德的 key 是 §
小程序的 AppSecret：§
令牌用这个 §
cipher = Fernet(b"§")
auth = oss2.Auth('LTAI5tKq8mZx01LpWr74TbYn', '§')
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
password: ＄{DB_PASSWORD}
password = os.environ["DB_PASSWORD"]
const token = await getToken(user)
password_min_length = 12
PASSWORD_RESET_URL=https://app.example.org/reset
TOKEN_TTL_SECONDS=3600
secretName: tls-wildcard-2026
password_file: /run/secrets/db_password
api_key: <your-api-key>
token: ＄{{ secrets.GITHUB_TOKEN }}
password: string;
def login(user: str, password: Optional[str] = None):
<input type="password" name="password" autocomplete="current-password">
"password": "Password must be at least 8 characters"
"forgotPassword": "Forgot your password?"
the password is wrong, I think
the token is expired again
my key point is that v2.3.1 broke it
密码错误，请重新输入
密码是用 bcrypt 加密的
密钥放在 config/prod.env 里
commit 7c1e90b4a2d85f36e0b79c1a4f28d6537c1e90b4 fix token refresh
git checkout -b fix/password-reset-2fa
request id 6b1f0e92-7c4d-4a85-b3e0-19d7c2a4f865 failed: invalid token
"integrity": "sha512-Zx01LpWr74TbYn5Hc3Gd9Fj6Sa2UeWoKq8m1Bv0Xc7NZx01LpWr74TbYn5Hc3Gd9Fj6Sa2UeWoKq8m1Bv0Xc7N=="
image: redis@sha256:7c1e90b4a2d85f36e0b79c1a4f28d6537c1e90b4a2d85f36e0b79c1a4f28d653
cache key: node-modules-linux-x64-v3
key: ＄{{ runner.os }}-pnpm-＄{{ hashFiles('pnpm-lock.yaml') }}
<li key="row-42a">
primary_key = "order_id"
sort_key: created_at_2
tokenizer = "bert-base-uncased"
eos_token = "<|im_end|>"
prompt_tokens: 18234, completion_tokens: 912
SyntaxError: Unexpected token '}' in JSON at position 41
PASS src/auth/token.test.ts (5.2 s)
first pass: 120ms, second pass: 85ms
mkdir -p build/out2
docker run -p 8080:80 -u 1000:1000 nginx
ssh -p 2222 ops@build1
mysql -u root -p shop_db2
psql -h db -p 5433 -U app
git clone git@github.com:acme/token-service.git
PWD=/home/ana/src/app2
ssh-keygen -t ed25519 -f ~/.ssh/deploy_key2
PasswordAuthentication no
password_encryption = scram-sha-256
token_type: Bearer
Authorization: Bearer $ACCESS_TOKEN
app.post('/api/v1/password/reset', resetPassword)
"jsonwebtoken": "^9.0.2",
"js-tokens": "4.0.0",
kms_key_id = aws_kms_key.main2.arn
secret_id = "prod/db/password"
self.password = hash_password(raw_password2)
FATAL: password authentication failed for user "app2"
Access denied for user 'root'@'localhost' (using password: YES)
Enter passphrase for key '/home/ana/.ssh/id_ed25519':
The key fingerprint is SHA256:Zx01LpWr74TbYn5Hc3Gd9Fj6Sa2UeWoKq8m1Bv0Xc7N
the password is stored in 1Password
use argon2id for the password
The API key is in AWS_SECRETS_MANAGER
localStorage.getItem('auth_token_v2')
const TOKEN_KEY = 'app.auth.token'
--color-token: #1a2b3c;
logger.info("password", "updated for user2")
`),
}
