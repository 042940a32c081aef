/** The share that is left after `elapsedMs`. A clock that went back leaves all of it. */
export const remaining = (elapsedMs: number, halfLifeMs: number): number => 0.5 ** (Math.max(0, elapsedMs) / halfLifeMs)

/** Closes `gain` of the gap to 1, so that repeats add less and less. */
export const saturate = (level: number, gain: number): number => Math.min(1, level + (1 - level) * gain)

/** Moves `share` of the way from `value` to `target`. */
export const toward = (value: number, target: number, share: number): number => value + (target - value) * share

export const rounded = (value: number): number => Math.round(value * 100) / 100 || 0
