import type { MindEvent } from './types.ts'

/** True for `/mindmemos pause`, false for `resume`. It reads the reply, since the log may not hold the input. */
export function pauseSwitch(event: MindEvent): boolean | undefined {
  if (event.kind !== 'command' || event.name !== 'mindmemos') return undefined
  const [, word] = /^(Paused:|Resumed:|已暂停：|已恢复：)/.exec(event.text ?? '') ?? []
  return word === undefined ? undefined : word === 'Paused:' || word === '已暂停：'
}
