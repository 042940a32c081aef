import type * as z from 'zod'

/** Makes optional fields required at every depth, so that a missing one shows in a comparison. */
type Whole<T> = T extends object ? { [Key in keyof T]-?: Whole<T[Key]> } : T

type Agrees<Saved, Live> = [Saved, Whole<Saved>, Whole<Live>] extends [Live, Whole<Live>, Whole<Saved>]
  ? unknown
  : 'the saved schema and the type in memory have different fields'

/** Ties a schema to a type in memory: the type check fails when a field is added, renamed or dropped on one side. */
export const savedAs =
  <Live>() =>
  <Schema extends z.ZodType>(schema: Schema & Agrees<z.output<Schema>, Live>): Schema =>
    schema
