// The state of one parse of a PowerShell line.
import type { ParsedCommand, Place } from '../types.ts'

/** What an expression comes to. A variable that the line has not set stays in the text by name. */
export interface Value {
  text: string
  /** Nothing in it waits for the line to run. */
  isKnown: boolean
}

export const UNKNOWN: Value = { text: '$(…)', isKnown: false }

export const known = (text: string): Value => ({ text, isKnown: true })

/** Variables can double a text with each statement. */
const MAX_VALUE_CHARS = 64_000

export function joined(values: Value[], separator = ''): Value {
  if (values.reduce((sum, { text }) => sum + text.length, 0) > MAX_VALUE_CHARS) return UNKNOWN
  return { text: values.map(({ text }) => text).join(separator), isKnown: values.every(({ isKnown }) => isKnown) }
}

const MAX_STEPS = 200_000
const MAX_DEPTH = 60
const MAX_FOUND = 500

export interface Cursor {
  text: string
  at: number
  depth: number
  steps: number
  found: ParsedCommand[]
  /** By lower-case name. */
  variables: Map<string, Value>
  functions: Map<string, ParsedCommand[]>
  replaced: NonNullable<ParsedCommand['replaced']>
  /** Parses the statements up to a closing bracket. Values hold statements and statements values, so it is passed in. */
  block(closer: string, place: Place, form?: 'table' | 'switch'): Value
}

/** Moves past what a sticky pattern matches here, and returns it. */
export function take(cursor: Cursor, sticky: RegExp): string | undefined {
  return isAt(cursor, sticky) ? cursor.text.slice(cursor.at, (cursor.at = sticky.lastIndex)) : undefined
}

/** Past a limit the rest of the line is dropped, so that no text can hold up the host. */
export function isAt(cursor: Cursor, sticky: RegExp): boolean {
  if (++cursor.steps > MAX_STEPS || cursor.depth > MAX_DEPTH || cursor.found.length > MAX_FOUND)
    cursor.at = cursor.text.length
  sticky.lastIndex = cursor.at
  return sticky.test(cursor.text)
}

/** Skips blanks, comments and a line continuation. */
export const skipSpace = (cursor: Cursor): void => void take(cursor, /(?:[^\S\r\n]|`\r?\n|<#[^]*?(?:#>|$)|#.*)+/y)

export function skipLines(cursor: Cursor): void {
  do skipSpace(cursor)
  while (take(cursor, /[\r\n]+/y))
}
