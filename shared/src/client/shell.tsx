import { Component, type FC, type ReactNode } from 'react'
import { messageOf } from '../text/errors.ts'
import { type BrowserConnection, createTransport } from '../web/transport.ts'
import { BlankSessionReply } from './command-reply.tsx'
import { PageOrDialog } from './narrow-page.tsx'
import { type Shell, ShellContext, type SlotProps, useWords } from './shell-context.tsx'
import { commonStyles } from './styles.tsx'
import { commonWords, type Translate } from './words.tsx'

export { type SlotProps, useWords }

export interface SlotEntry<Word extends string> {
  /** Such as `settings.section` or `conversation.view`. */
  slot: string
  order: number
  /** The title of a page or tab. */
  label?: Word
  view: FC<SlotProps>
}

export interface BrowserHalf<Word extends string> {
  plugin: string
  /** Where a page sends the user when it cannot work, such as `/habit`. */
  command: string
  words: { en: Record<Word, string>; zh: Record<Word, string> }
  styles?: string
  entries: SlotEntry<Word>[]
}

export interface BrowserContext {
  inject(services: string[], use: (ctx: BrowserContext) => void): unknown
  effect(open: () => () => void): unknown
  connection?: BrowserConnection
  locale: { register(name: string, words: object): () => void; bind(name: string): Translate<string> }
  slots: {
    inject(slot: string, register: () => unknown): unknown
    register(entry: object, view: FC<SlotProps>): unknown
  }
}

class Boundary extends Component<{ fallback(problem: string): ReactNode; children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {}

  static getDerivedStateFromError(error: unknown): { problem: string } {
    return { problem: messageOf(error) }
  }

  override render(): ReactNode {
    return this.state.problem === undefined ? this.props.children : this.props.fallback(this.state.problem)
  }
}

function slotView(shell: Shell, { view: View, label, slot }: SlotEntry<string>): FC<SlotProps> {
  // A page says what went wrong; a badge or mark just goes away.
  const fallback = (problem: string): ReactNode =>
    label && (
      <p role="alert" className="dm-problem">
        {shell.t('crashed', { problem, command: shell.command })}
      </p>
    )
  // The host renders this again when the language changes, and a new value takes every consumer along.
  return props => (
    <ShellContext.Provider value={{ ...shell }}>
      <Boundary key={props.sessionId} fallback={fallback}>
        {slot === 'settings.section' && label ? (
          <PageOrDialog title={shell.t(label)}>
            <View {...props} />
          </PageOrDialog>
        ) : (
          <View {...props} />
        )}
      </Boundary>
    </ShellContext.Provider>
  )
}

/** A throw from a browser plugin's set-up turns the whole app into an error page. */
function contained(plugin: string, work: () => unknown): () => void {
  try {
    const undo = work()
    if (typeof undo === 'function') return undo as () => void
  } catch (error) {
    console.error('%s', `[${plugin}] the browser half failed: ${messageOf(error)}`)
  }
  return () => {}
}

function mount(ctx: BrowserContext, half: BrowserHalf<string>): void {
  const { plugin, command, words, entries } = half
  const id = `dsh-mind-${plugin}`
  ctx.effect(() =>
    ctx.locale.register(id, { en: { ...commonWords.en, ...words.en }, zh: { ...commonWords.zh, ...words.zh } }),
  )
  ctx.effect(() => {
    const style = document.head.appendChild(document.createElement('style'))
    // Without an owner, the next module that loads would adopt the style.
    style.dataset.plugin = `@dsh-mind/${plugin}`
    style.textContent = commonStyles + (half.styles ?? '')
    return () => style.remove()
  })

  const t = ctx.locale.bind(id)
  const transport = createTransport(plugin, ctx.connection)
  const send: Shell['send'] = (name, payload) => transport(name, { ...(payload as object), language: t('language') })
  const shell: Shell = { command, t, send, changes: new EventTarget() }
  const reply = { slot: 'conversation.input.dock', order: 90, view: BlankSessionReply }
  for (const entry of [...entries, reply] as SlotEntry<string>[]) {
    const { slot, order, label } = entry
    const place = {
      name: slot,
      id: entry === reply ? `${id}-reply` : id,
      order,
      locale: id,
      ...(label && { label: () => t(label) }),
    }
    contained(plugin, () =>
      ctx.slots.inject(slot, () => contained(plugin, () => ctx.slots.register(place, slotView(shell, entry)))),
    )
  }
}

/** The `apply` of a plugin's browser half. */
export function browserHalf<Word extends string>(half: BrowserHalf<Word>): (ctx: BrowserContext) => void {
  return ctx => {
    contained(half.plugin, () =>
      ctx.inject(['slots', 'locale', 'connection'], scoped => void contained(half.plugin, () => mount(scoped, half))),
    )
  }
}
