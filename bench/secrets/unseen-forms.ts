// Forms that no rule was written or changed for. Move one to the seen forms when that stops being true. § is the secret.
import { lines, type Forms } from './values.ts'

export const UNSEEN_FORMS: Forms = {
  passwords: lines(String.raw`
keytool -importkeystore -srckeystore a.p12 -srcstorepass § -deststoretype JKS
openssl pkcs12 -export -in c.pem -passout pass:§
mongosh "mongodb+srv://app:§@cluster0.abcd.mongodb.net/shop"
sqlcmd -S localhost -U sa -P '§' -Q "select 1"
$cred = ConvertTo-SecureString "§" -AsPlainText -Force
htpasswd -b .htpasswd ann §
ALTER ROLE reporting WITH LOGIN ENCRYPTED PASSWORD '§';
CREATE USER 'shop'@'%' IDENTIFIED BY '§';
conn = psycopg2.connect(host="db", user="app", password="§")
DriverManager.getConnection("jdbc:mysql://db/shop", "root", "§");
smtp.login("noreply@example.com", "§")
cy.get('input[type=password]').type('§')
driver.find_element(By.ID, "passwd").send_keys("§")
vault_db_password: "§"
helm install db bitnami/postgresql --set auth.postgresPassword=§
docker run -e MYSQL_ROOT_PASSWORD=§ mysql:8
ENV ADMIN_PASS §
machine api.example.com login ann password §
db.internal:5432:shop:app:§
wifi password is §, ssid is office
you can ssh in as deploy, pw §
login: admin / §
the admin account is root and its password §
I changed my password to § yesterday
creds are ann:§
测试账号 admin，密码 §
数据库的密码改成了§，重新连一下
账号：test01  密码：§
服务器口令是 §
os.getenv("REDIS_PASSWORD", "§")
@Value("＄{mail.password:§}")
private static final String KEYSTORE_PASSWORD = "§";
storePassword "§"
Password:    §
| staging | admin | § |
POST /login⏎⏎username=ann&password=§&remember=1
sshpass -p § ssh pi@10.0.0.4
unzip -P § secret.zip
7z x -p§ backup.7z
ldapsearch -D cn=admin -w § -b dc=example
az login --service-principal -u app -p § --tenant t
$env:PGPASSWORD = '§'
set SMTP_PASS=§
"ConnectionStrings": { "Main": "Server=db;Database=shop;User Id=sa;Password=§;" }
sqlplus scott/§@orcl
`),
  keys: lines(String.raw`
export OPENROUTER_API_KEY="§"
client = OpenAI(api_key="§", base_url=url)
genai.configure(api_key='§')
const stripe = require('stripe')('§')
headers = {"X-Api-Key": "§"}
curl -H 'PRIVATE-TOKEN: §' https://gitlab.example.com/api/v4/projects
curl "https://api.example.com/v1/weather?q=Berlin&appid=§"
https://maps.example.com/api/js?key=§&callback=init
git clone https://oauth2:§@gitlab.com/a/b.git
//registry.example.com/:_authToken=§
gh secret set DEPLOY_TOKEN --body "§"
kubectl create secret generic api --from-literal=token=§
heroku config:set SESSION_SECRET=§
wandb login §
here's my deepseek key: §
use this token⏎§
the webhook signing secret is §.
这是我的 key：§
把 token 换成 § 再试一次
阿里云的 AccessKeySecret 是 §
appSecret: '§',
SECRET_KEY = '§'
Sentry.init({ dsn: "https://§@o1.ingest.sentry.io/2" })
mapboxgl.accessToken = '§';
<meta-data android:name="com.google.android.geo.API_KEY" android:value="§"/>
<key>APIKey</key>⏎<string>§</string>
{"access_token":"§","token_type":"bearer"}
Set-Cookie: sessionid=§; HttpOnly
Ocp-Apim-Subscription-Key: §
DefaultEndpointsProtocol=https;AccountName=a;AccountKey=§;EndpointSuffix=core.windows.net
req.Header.Set("Authorization", "Bearer §")
let client = Client::new().with_token("§");
#define WIFI_API_TOKEN "§"
[auth]⏎token = §
Your new token is:⏎⏎    §⏎⏎Keep it safe.
`),
  harmless: lines(String.raw`
password: z.string().min(8)
const token = await getToken(req)
max_tokens: 4096
the password field is required
password_reset_path = "/account/reset"
api_key = os.environ["API_KEY"]
secretName: tls-cert-prod
key: user-profile-cache
git checkout feature/token-refresh-2
the token expires in 3600 seconds
密码至少需要8位
fixed the password check in a1b2c3d
Pass: 42 Fail: 0
auth: true
ssh-keygen -t ed25519 -f deploy_key
primary key (user_id, created_at)
`),
}
