import fs from 'node:fs'
import path from 'node:path'
import { phraseOf, render } from '@dsh-mind/shared/messages/phrase'
import { readTypedInput } from '@dsh-mind/shared/verbs/typed-input'
import { fullReply } from '@dsh-mind/shared/verbs/verb'
import { expect, test } from 'vitest'
import { VERBS } from '../../src/app/verbs.ts'
import { bareEngine } from '../setup.ts'

test('for a Chinese reader, faults of files and logs and the notice of masking are Chinese', async () => {
  const { actions, folder } = bareEngine()
  const origin: any = {
    session: { id: 's1', cwd: folder },
    resolve: name => path.join(folder, name),
    progress: () => ({ update() {}, stop() {} }),
    signal: new AbortController().signal,
  }
  async function run(name: string, text = '') {
    const verb = VERBS.verbs.find(each => each.name === name)
    const reply = Promise.resolve().then(() => verb.run(readTypedInput(text, verb), actions, origin))
    return render(await reply.then(each => fullReply(each).text, phraseOf), 'zh')
  }
  const files = { 'empty.jsonl': '', 'codex.jsonl': '{"type":"session_meta"}', 'cut.zip': 'PK', 'odd.jsonl': '{}' }
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text)

  const replies = {
    是空文件: await run('import', `${Object.keys(files).join(' ')} absent.jsonl`),
    已被遮蔽: await run('remember', '密码是 walnut77 <private>私事</private>'),
    '不是会话的 id': await run('pause', '一下'),
  }
  fs.writeFileSync(path.join(folder, 'pauses.json'), '{\n  oops')
  for (const [words, reply] of Object.entries({ ...replies, '第 2 行': await run('resume') })) {
    expect(reply).toContain(words)
    expect(reply.replace(/`.*?`/g, '')).not.toMatch(/[a-z]{2} [a-z]{2}/)
  }
})
