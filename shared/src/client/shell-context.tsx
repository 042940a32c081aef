// What every view of a plugin can reach.
import { type Context, createContext, useContext } from 'react'
import type { Send } from '../web/transport.ts'
import type { CommonWord, Translate } from './words.tsx'

/** What dsh passes to a slot's component; which of these depends on the slot. */
export interface SlotProps {
  sessionId?: string
  /** `blank` is the New Session screen. */
  session?: { blank?: boolean }
  wide?: boolean
}

export interface Shell {
  command: string
  t: Translate<string>
  send: Send
  /** Fires `change` after each action, so that every view of the plugin refreshes at once. */
  changes: EventTarget
}

export const ShellContext: Context<Shell | undefined> = createContext<Shell | undefined>(undefined)

export function useShell(): Shell {
  const shell = useContext(ShellContext)
  if (!shell) throw new Error('a view was rendered outside its plugin')
  return shell
}

export function useWords<Word extends string = never>(): Translate<Word | CommonWord> {
  return useShell().t
}
