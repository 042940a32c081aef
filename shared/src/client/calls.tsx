import { useEffect, useState } from 'react'
import { messageOf } from '../text/errors.ts'
import type { Endpoints } from '../web/protocol.ts'
import { Unreachable } from '../web/transport.ts'
import { useShell } from './shell-context.tsx'

/** dsh forwards no plugin events to the page, so views poll. */
const POLL_MS = 2000

type InputOf<Api extends Endpoints, Name extends keyof Api> = NonNullable<Api[Name]['input']>
type ResultOf<Api extends Endpoints, Name extends keyof Api> = Awaited<ReturnType<Api[Name]['answer']>>

export interface Query<Result> {
  /** The latest result. It stays while a newer one loads or fails. */
  data?: Result
  problem?: string
  refresh(): void
}

export interface Action<Api extends Endpoints> {
  /** Never rejects: a failure sets `problem` and gives `undefined`. Every query refreshes afterwards. */
  run<Name extends keyof Api & string>(name: Name, input: InputOf<Api, Name>): Promise<ResultOf<Api, Name> | undefined>
  busy: boolean
  problem?: string
}

export interface Hooks<Api extends Endpoints> {
  /** Calls now, after each action, and every `everyMs` while the browser tab is in view. 0 turns polling off. */
  useQuery: <Name extends keyof Api & string>(
    name: Name,
    input: InputOf<Api, Name>,
    everyMs?: number,
  ) => Query<ResultOf<Api, Name>>
  useAction: () => Action<Api>
}

function useExplain(): (error: unknown) => string {
  const { t, command } = useShell()
  return error => (error instanceof Unreachable ? t('unreachable', { command }) : messageOf(error))
}

function useQuery(name: string, input: unknown, everyMs = POLL_MS): Query<unknown> {
  const { send, changes } = useShell()
  const explain = useExplain()
  const [state, setState] = useState<{ data?: unknown; error?: unknown }>({})
  const payload = JSON.stringify(input)

  useEffect(() => {
    let latest = 0
    let timer: number | undefined
    let shown: string | undefined

    async function load(): Promise<void> {
      const mine = ++latest
      window.clearTimeout(timer)
      try {
        const data = await send(name, JSON.parse(payload))
        const text = JSON.stringify(data)
        if (mine !== latest) return
        if (text !== shown) setState({ data })
        shown = text
      } catch (error) {
        if (mine !== latest) return
        shown = undefined
        setState(({ data }) => ({ data, error }))
      }
      if (everyMs > 0) timer = window.setTimeout(poll, everyMs)
    }
    const reload = (): void => void load()
    const poll = (): void => (everyMs > 0 && !document.hidden ? reload() : undefined)

    reload()
    changes.addEventListener('change', reload)
    document.addEventListener('visibilitychange', poll)
    return () => {
      latest++
      window.clearTimeout(timer)
      changes.removeEventListener('change', reload)
      document.removeEventListener('visibilitychange', poll)
    }
  }, [send, changes, name, payload, everyMs])

  const refresh = (): void => void changes.dispatchEvent(new Event('change'))
  return { data: state.data, problem: state.error === undefined ? undefined : explain(state.error), refresh }
}

function useAction(): Action<Endpoints> {
  const { send, changes } = useShell()
  const explain = useExplain()
  const [state, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false })

  async function run(name: string, input: unknown): Promise<unknown> {
    setState({ busy: true })
    try {
      const result = await send(name, input)
      setState({ busy: false })
      return result
    } catch (error) {
      setState({ busy: false, problem: explain(error) })
      return undefined
    } finally {
      changes.dispatchEvent(new Event('change'))
    }
  }
  return { ...state, run }
}

/** The hooks, typed by the endpoints that the host half serves. */
export function hooksFor<Api extends Endpoints>(): Hooks<Api> {
  return { useQuery, useAction } as Hooks<Api>
}
