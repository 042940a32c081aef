import { createMind, type Mind } from './mind.ts'
import type { Settings } from './settings.ts'

type Plain = Record<string, unknown>

const isPlain = (value: unknown): value is Plain => typeof value === 'object' && value !== null && !Array.isArray(value)

/** `saved`, with whatever it lacks or has in the wrong type taken from `fresh`. */
function filledIn(saved: unknown, fresh: unknown): unknown {
  if (fresh === undefined || fresh === null) return saved ?? fresh
  if (Array.isArray(fresh)) return Array.isArray(saved) ? saved : fresh
  if (!isPlain(fresh)) return typeof saved === typeof fresh ? saved : fresh
  if (!isPlain(saved)) return fresh
  const known = Object.entries(fresh).map(([key, value]) => [key, filledIn(saved[key], value)])
  return { ...saved, ...Object.fromEntries(known) }
}

/** Without the agent's prose, which is not masked. */
export const saveMind = (mind: Mind): string => JSON.stringify({ ...mind, dialogue: { ...mind.dialogue, reply: '' } })

/** Reads a saved mind, also one from before a field was added. Throws when the text is not JSON. */
export function restoreMind(saved: string, settings: Settings): Mind {
  const fresh = createMind(settings)
  const mind = filledIn(JSON.parse(saved), fresh) as Mind
  // Evidence that was gathered with tools in view means something else without them, and the reverse.
  const { seesTools, manas, readings } = fresh
  return mind.seesTools === seesTools ? mind : { ...mind, seesTools, manas, readings }
}
