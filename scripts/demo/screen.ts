import { styleText } from 'node:util'

const COLOURS = { user: 'green', model: 'blue', log: 'magenta', sent: 'yellow', shown: 'cyan' } as const

export const heading = (text: string): void => console.log(`\n${styleText('bold', text)}`)

export const say = (text: string): void => console.log(text)

export function labelled(label: keyof typeof COLOURS, text: string): void {
  for (const line of text.split('\n')) console.log(`  ${styleText(COLOURS[label], `${label.padEnd(5)} |`)} ${line}`)
}
