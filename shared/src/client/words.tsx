export type Translate<Key extends string> = (key: Key, values?: Record<string, string | number>) => string

const en = {
  language: 'en',
  open: 'Open',
  save: 'Save',
  loading: 'Loading…',
  retry: 'Try again',
  close: 'Close',
  cancel: 'Cancel',
  showMore: 'Show more ({n} left)',
  unreachable: 'This page cannot reach the plugin. Type {command} in a session instead.',
  crashed: 'This view failed: {problem}. Type {command} in a session instead.',
}

const zh: typeof en = {
  language: 'zh',
  open: '打开',
  save: '保存',
  loading: '加载中…',
  retry: '重试',
  close: '关闭',
  cancel: '取消',
  showMore: '显示更多（还有 {n} 条）',
  unreachable: '此页面无法连接插件。请改在会话中输入 {command}。',
  crashed: '此视图出错：{problem}。请改在会话中输入 {command}。',
}

/** What every plugin's pages say. */
export const commonWords = { en, zh }

export type CommonWord = keyof typeof en
