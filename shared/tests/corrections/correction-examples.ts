// Written for these tests. Each list is one message a line.
const lines = text => text.trim().split(/\n\s*/)

export const RULES = lines(`
  From now on, run the linter before you commit
  use tabs from now on
  Going forward, please ask before adding a dependency.
  In the future don't touch the lockfile
  Next time, run the tests first
  Remember: we deploy on Tuesdays only
  remember to always squash before merging
  Always use pnpm in this repo
  Never push to main.
  never force-push to a shared branch
  Don't ever skip the hooks again
  New rule: one assertion per test
  Can you keep answers short from now on?
  From now on, if a test fails, show me the output
  From now on when you finish a task, list the changed files
  Remember that we use pnpm here
  Keep in mind that migrations go in their own commit
  Please remember to run lint before committing
  Going forward, no emojis in commit messages
  In future, commit messages should be in English
  Next time, smaller commits please
  Going forward, we will use pnpm
  Always sign your commits
  Never amend a pushed commit
  今后提交前先跑测试
  以后提交信息用英文
  以後註解寫中文
  以后都用 pnpm
  以后提交前必须跑测试
  今后不要再改锁文件
  以后如果要删文件，都先问我
  记住：缩进用两个空格
  请记住，这个项目不用分号
  记住这个项目用 pnpm
  从现在开始，提交信息一律用英文
  下次记得先跑测试
  永远不要直接推送到主分支
  以後都用繁體中文回覆
  請記住：測試放在 tests 資料夾
`)

/** They hold a rule's words and state none. */
export const NOT_RULES = lines(`
  Add a "remember me" checkbox to the login form
  Do you remember which file had the parser?
  I can't remember, was it port 3000?
  Remember the bug we saw yesterday? It is back
  The build always fails on Windows
  It never loads
  never mind, I found it
  We may support Postgres in the future
  Design it so that in the future we can add more providers
  What happens from now on if the token expires?
  The job should run ten minutes from now on the staging box
  What does "from now on" mean in this ticket?
  In future we may add a second provider
  In the future, users should be able to export their data
  In future releases the flag goes away
  Going forward, what are our options?
  Moving forward with the second option
  Next time the page loads it should restore the scroll position
  Remember that bug we fixed yesterday, it is back
  Remember that file I sent you
  In the future we should add caching
  以后这里要加缓存
  always fails on the second run
  Always the same error
  always getting a 500 here
  Always null after a reload
  Never seen this warning before
  never worked for me
  以后再说吧，先提交
  以后打算加一个导出功能
  以後有空再優化
  以后这个接口怎么维护
  实现记住密码功能
  登录以后都会跳到首页
  点击按钮以后不要关闭弹窗
  这个以后再说
  以后可能要支持多语言
  以后每个用户都会有自己的主页
  下次打开页面时都要恢复上次的位置
`)

export const CORRECTIONS = {
  objecting: lines(`
    No, that's the staging config
    that's not what I asked for
    This is wrong, the discount applies before tax
    You misunderstood the question
    wrong file
    Not quite. The header stays fixed.
    That won't work, the worker has no access to the DOM
    That isn't necessary
    Hmm, that's not how our API works
    you're wrong about the cache
    There is no such option in Vite
    Nooo the other button
    不对，折扣要在税前算
    这不是我想要的效果
    你理解错了
    改错文件了
    这个方案不行，太绕了
    你说的不对，接口没有这个参数
    不是这个按钮，是右边那个
    這樣不對，應該先驗證再儲存
    位置不对，放到右上角
  `),
  undoing: lines(`
    revert that
    Please undo your last edit
    Put the old header back
    It looked better before
    go back to the previous version
    Can you roll back those changes?
    撤销刚才的修改
    还是改回原来的样子吧
    恢复到上一个版本
    把剛才的改動還原
  `),
  redirecting: lines(`
    Don't mock the database
    use fetch, not axios
    Stop adding comments to every line
    I don't want a new file for this
    We don't need a wrapper class here
    The helper shouldn't live in the controller
    Actually, let's use SQLite instead
    Leave the tests alone and fix the code
    no emojis please
    Instead of patching the test, fix the function
    can you not use inline styles
    Don't swallow errors like that
    This should be a constant
    Use the existing date helper rather than writing a new one
    Those are just placeholders, load the figures from the database
    I'm on Windows, those commands don't exist here
    页面上都是假数据，接一下接口
    我用的是 Windows，这个命令用不了
    先别写测试，先把接口跑通
    不要用 any
    别加那么多注释
    用 fetch 而不是 axios
    不需要新建文件，直接改原来的
    这段逻辑不应该放在控制器里
    应该用现有的工具函数
    不要吞掉错误
    別動我的設定檔
    还是用 SQLite 吧
  `),
  blaming: lines(`
    Why did you delete the migration?
    I told you to keep the old name
    I meant the mobile menu
    You forgot the index
    you didn't run the tests
    I didn't ask for a refactor
    You changed the public API without asking
    You're overcomplicating this
    Who told you to upgrade React?
    You are in the wrong directory
    you keep adding the same import
    why is there a mock in production code?
    Why is the port hardcoded?
    Your solution ignores time zones
    your patch misses the empty case
    为什么要引入一个新的依赖
    你的方案没有考虑并发
    你为什么把迁移删了
    我说的是移动端的菜单
    我没让你重构
    你漏了索引
    谁让你升级依赖的
    都说了多少遍了
    你怎么又改了配置
    你把我的注释删掉了
    為什麼要改我的命名
    我只是让你分析，没让你改代码
  `),
  'ways of working': lines(`
    keep your answers short
    ask before you delete anything
    Make sure to run the tests after every change
    follow the existing naming convention
    there's already a helper for this
    I'll handle the git side
    I can run it myself, just give me the command
    先给方案，我确认后再改
    每次改完都跑一下测试
    按照项目现有的风格来写
    註解請用英文
    不用再建立測試檔案
  `),
  taste: lines(`
    I don't like the gradient
    way too verbose
    That looks awful on a phone
    I'd prefer early returns
    This is too complicated, simplify it
    Your answers are too long
    太啰嗦了
    这个命名不规范
    这个配色不好看
    间距有点大，再小一点
    我更喜欢提前返回的写法
    请用中文回答
    字體太小了
    注释写中文
    不要写这么复杂，简单点
  `),
}

export const OTHERS = {
  tasks: lines(`
    Add a dark mode toggle to the settings page
    Write a script that removes duplicate rows
    Implement undo and redo for the editor
    Add a back button to the detail page
    Create a signup form. It should validate the address and should not submit twice.
    If the list is empty, don't render the footer
    Explain the auth flow, don't change any code yet
    Stop the dev server
    commit and push
    Add a placeholder to the search box
    I'm on Windows, how do I install it?
    Don't forget to update the changelog
    帮我加一个深色模式开关
    实现撤销和重做功能
    写一个脚本，分别统计每个类别的数量
    如果列表为空，就不要显示页脚
    先不要改代码，分析一下原因
    新增一個匯出按鈕
    把这段话翻译成英文
  `),
  questions: lines(`
    What is the difference between a mutex and a semaphore?
    Why is the sky blue in this shader?
    Should we use Redis or not?
    How do I revert a commit?
    what's wrong with this query?
    这个参数是不是必填的？
    要不要加缓存？
    这两种写法有什么区别
    git 怎么回滚到上一个版本？
    这样写对不对
    檔案太多了嗎
  `),
  approvals: lines(`
    looks good, thanks
    No problem, go ahead
    not bad at all
    No errors now, thank you
    Perfect, that's exactly what I wanted
    My mistake, I ran the wrong command
    不错，继续
    没问题，就这样
    太好了，谢谢
  `),
  failures: lines(`
    still not working
    No, it still crashes on start
    nope, same error
    The page is blank and the button doesn't work
    why is the build failing?
    why is there an error on the login page?
    I get a 500 when I log in
    还是不行
    不行，还是报错
    页面打不开，控制台报错了
    為什麼還是無法登入
    点击按钮没有反应
  `),
}
