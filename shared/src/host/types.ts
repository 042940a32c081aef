// The host shapes that we rely on, written out because no host package may be imported.

export interface HostSession {
  id: string
  header: unknown
}

export interface HostAgent {
  session: HostSession
  steer(message: unknown): void
}

type Disposer = () => void | Promise<void>

/** The part of a cordis context that the plugins use. */
export interface HostContext {
  // Each hook has its own signature, which the listener states.
  on(name: string, listener: (...args: never[]) => unknown, options?: { prepend?: boolean }): unknown
  effect(open: () => Disposer): unknown
  /** Runs `use` once the services exist, so a profile without them still boots. */
  inject(services: string[], use: (ctx: HostContext) => void): unknown
  get(service: string): unknown
  provide(service: string, value: unknown): unknown
  logger?: { info(format: string, text: string): void; warn(format: string, text: string): void }
}
