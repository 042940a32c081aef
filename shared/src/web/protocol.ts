// What the host half and the browser half agree on. It is bundled into both, so it imports only types.
import type { Language } from '../messages/phrase.ts'

/** Expected failures travel as values, since the host's own error codes are a closed set. */
export type Answer<Result = unknown> = { result: Result } | { problem: string }

/** For `connection.rpc`, which works on dsh 0.1.0 to 0.1.4. */
export const rpcChannel = (plugin: string): string => `/dsh-mind-${plugin}`

/** For `connection.fetch`, which newer hosts put behind their login. */
export const fetchPath = (plugin: string): string => `/api/dsh-mind-${plugin}`

export interface Endpoint<Input = never, Result = unknown> {
  answer(payload: unknown, signal: AbortSignal, language: Language): Promise<Result>
  /** Never set: it carries the input's type to the browser half. */
  input?: Input
}

export interface CommandReply {
  kind: 'success' | 'error'
  text: string
  at: number
}

/** Every plugin answers these. */
export type BuiltInCalls = { commandReply: Endpoint<{ sessionId: string }, CommandReply | undefined> }

export type Endpoints = Record<string, Endpoint<unknown>>
