import path from 'node:path'
import type { HostContext } from './types.ts'

/** The name of the running profile, such as `web`. dsh loads its plugins from that profile's folder. */
export function profileOf(ctx: HostContext): string | undefined {
  const { baseUrl } = (ctx as { root?: { baseUrl?: string } }).root ?? {}
  return baseUrl ? decodeURIComponent(path.posix.basename(new URL(baseUrl).pathname)) : undefined
}
