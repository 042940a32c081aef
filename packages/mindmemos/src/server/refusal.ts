// The CLI retries a refused connection for 3.5 s, which is past the default deadline. This tells that from a slow server.
import { once } from 'node:events'
import net from 'node:net'
import path from 'node:path'
import { readTextFile } from '@dsh-mind/shared/storage/read-file'
import { codeOf } from '@dsh-mind/shared/text/errors'
import type { Fault } from '../core/types.ts'

const CONNECT_MS = 100
const MAX_SETTINGS_BYTES = 2 ** 20

/** Opens a connection to the server in the CLI's settings, and sends nothing. Undefined unless it is refused. */
export async function refusalAt(settingsFolder: string): Promise<Fault | undefined> {
  let socket: net.Socket | undefined
  let address = ''
  try {
    const settings = readTextFile(path.join(settingsFolder, 'settings.json'), MAX_SETTINGS_BYTES)
    const url = new URL((JSON.parse(settings) as { base_url: string }).base_url)
    const hasProxy = Object.keys(process.env).some(name => /^(?:https?|all)_proxy$/i.test(name))
    if (hasProxy && !/^(?:localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname)) return undefined
    address = url.host
    socket = net.connect(Number(url.port) || (url.protocol === 'https:' ? 443 : 80), url.hostname.replace(/[[\]]/g, ''))
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) })
    return undefined
  } catch (error) {
    if (codeOf(error) !== 'ECONNREFUSED') return undefined
    return { kind: 'no-server', detail: `the connection to ${address} was refused` }
  } finally {
    socket?.destroy()
  }
}
