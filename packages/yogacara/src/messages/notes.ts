// A step's note is stored in English, as the service gives it. This puts our words in it into Chinese.
import type { Language } from '@dsh-mind/shared/messages/phrase'

/** The whole note, or its start before a quote. */
const OPENINGS = new Map([
  ['request', '请求'],
  ['correction', '纠正'],
  ['said again', '重复要求'],
  ['interruption', '插话'],
  ['thanks', '致谢'],
  ['thumbs-down', '点踩'],
  ['thumbs-up', '点赞'],
  ['turn cancelled', '本轮已取消'],
  ['turn ended', '本轮结束'],
  ['handed in after a passing check', '检查通过后交付'],
])

/** What follows a call's label. */
const ENDINGS = new Map([
  [' passed', ' 通过'],
  [' failed', ' 失败'],
  [' found nothing', ' 没有结果'],
  [' was denied', ' 被拒绝'],
  [' timed out', ' 超时'],
  [' is running', ' 正在运行'],
  [' as favorable', '：顺利'],
  [' as adverse', '：不顺'],
  [' as neutral', '：中性'],
  [': conflict markers', '：有冲突标记'],
  [': the file changed under the agent', '：文件在智能体工作时被改动'],
])
const ENDING = new RegExp(`(?:${[...ENDINGS.keys()].join('|')})(?=: |$)`)

export function noteIn(note: string, language: Language): string {
  if (language !== 'zh') return note
  const [opening = ''] = note.split(': ', 1)
  if (OPENINGS.has(opening)) return OPENINGS.get(opening) + note.slice(opening.length).replace(': ', '：')
  return note.replace(ENDING, ending => ENDINGS.get(ending) ?? ending).replace(/^appraised /, '评价 ')
}
