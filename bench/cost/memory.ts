import { execaNode } from 'execa'
import { type Measure, times } from '../kit/report.ts'

const MB = 2 ** 20

/** Each host gets a process of its own, since what an earlier one loaded stays on the heap. */
async function heapsOf(side: 'bare' | 'plugins'): Promise<[number, number]> {
  const { ipcOutput } = await execaNode(new URL('heap-probe.ts', import.meta.url), [side], {
    nodeOptions: ['--expose-gc'],
  })
  return ipcOutput as [number, number]
}

export async function measureMemory(): Promise<Measure[]> {
  const [[bareFirst, bareSecond], [first, second]] = [await heapsOf('bare'), await heapsOf('plugins')]
  const growth = second / first / (bareSecond / bareFirst)
  return [
    {
      name: "Heap after 200 sessions have ended, over the bare host's",
      value: `${times(second / bareSecond)} (${(second / MB).toFixed(0)} and ${(bareSecond / MB).toFixed(0)} MB)`,
    },
    {
      name: "Its growth through the second hundred, over the bare host's",
      value: times(growth, 3),
      target: '1.02x',
      met: growth <= 1.02,
    },
  ]
}
