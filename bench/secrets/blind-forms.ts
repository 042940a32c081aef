// Forms listed without sight of the rules. docs/benchmarks/secrets.md has their first score. § is the secret.
import { lines, type Forms } from './values.ts'

export const BLIND_FORMS: Forms = {
  passwords: lines(String.raw`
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
masterauth §
storePassword '§'
keyPassword = "§"
resource "aws_db_instance" "main" {⏎  master_password = "§"⏎}
variable "db_password" {⏎  type    = string⏎  default = "§"⏎}
ansible_become_pass: §
ENV MYSQL_ROOT_PASSWORD §
    environment:⏎      - RABBITMQ_DEFAULT_PASS=§
      NEO4J_AUTH: neo4j/§
POSTGRES_PASSWORD: ＄{POSTGRES_PASSWORD:-§}
Environment="GRAFANA_ADMIN_PW=§"
define('DB_PASSWORD', '§');
'password' => env('DB_PASSWORD', '§'),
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
const char* password = "§";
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
keytool -list -keystore a.jks -storepass §
openssl pkcs12 -export -out a.p12 -passout pass:§
ldapsearch -x -D cn=admin,dc=corp -w §
az login --service-principal -u app1 -p § --tenant corp
kubectl create secret generic db --from-literal=password=§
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
Using generated security password: §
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
await page.fill('#password', '§')
cy.get('input[name=password]').type('§')
driver.find_element(By.ID, "password").send_keys("§")
the staging db password is § if you need to look at the rows
You can log in as admin with password §
use admin / § to log in to the dashboard
I changed the root password to § yesterday
creds for the test box are ubuntu:§
pw: §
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
ngrok config add-authtoken §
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
Unseal Key 1: §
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
APP_KEY=base64:§
`),
  harmless: lines(String.raw`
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
token 数量是 128000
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
auth: oauth2
credentials: 'same-origin'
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
password: z.string().min(8),
`),
}
