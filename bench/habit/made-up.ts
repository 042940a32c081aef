// Model-written messages for habits in force. The cues were not tuned on them: keep it so.
export const MADE_UP: Record<string, { changes: string[]; mentions: string[] }> = {
  'Use Tailwind for styling, no CSS files': {
    changes: ["we've gone over to CSS modules, Tailwind is out", 'Tailwind got ripped out on Monday'],
    mentions: ['the Tailwind build is slow again', 'switch the button to the Tailwind blue'],
  },
  'Always add type hints': {
    changes: ["type hints aren't required any longer", 'skip the hints going forward, they slow us down'],
    mentions: ['add hints to the new module too', 'are the type hints ok now?'],
  },
  'Use logging, never print': {
    changes: ['print is allowed in scripts now', 'honestly print is fine, I take it back'],
    mentions: ['the logging output is gone since your edit', 'print the config for me'],
  },
  'Deploy with helm': {
    changes: ['ops migrated us from helm to kustomize', "let's go with kustomize rather than helm"],
    mentions: ['helm upgrade no longer finishes', 'which helm version do we have?'],
  },
  'Squash commits before merging': {
    changes: ["we don't squash anymore", 'the team voted to keep merge commits, so no squashing'],
    mentions: ['squash these three', 'I moved the last commit to a new branch'],
  },
  'Never touch the migrations folder': {
    changes: ['you may edit migrations now', 'the ban on migrations is over'],
    mentions: ['list the migrations', 'do the migrations run now?'],
  },
  'Use axios for requests': {
    changes: ['axios has been dropped in favour of fetch', "we're standardising on fetch, axios should go"],
    mentions: ['axios returns 401 again', 'what if we switched from axios to ky?'],
  },
  '用 gradle 构建': {
    changes: ['构建已经迁到 maven 了', 'gradle 我们不用了'],
    mentions: ['gradle 又报错了', '清一下 gradle 缓存'],
  },
  不要写行尾分号: {
    changes: ['分号以后可以写了', '新规范要求带分号'],
    mentions: ['这里多了个分号', '分号要不要改成逗号？'],
  },
  接口文档用中文写: {
    changes: ['文档从下周开始改用英文', '文档别用中文了，客户看不懂'],
    mentions: ['把接口文档补全', '文档现在能打开了'],
  },
  '状态管理用 redux': {
    changes: ['redux 太重，已经换成 zustand', '以后状态管理走 zustand'],
    mentions: ['redux 的状态没更新', '给 redux 加个中间件'],
  },
  '每次改动都要写 changelog': {
    changes: ['changelog 不用手写了，现在自动生成', '取消写 changelog 的要求'],
    mentions: ['changelog 里日期不对', '看一下 changelog'],
  },
}
