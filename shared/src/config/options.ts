import * as z from 'zod'
import { explainBootFailure } from './boot-failure.ts'

interface Issue {
  message: string
}

/** A plugin's `Config`: a Standard Schema, as cordis takes it. */
export interface OptionsSchema<Options> {
  '~standard': {
    version: 1
    vendor: string
    validate(value: unknown): { value: Options; issues?: undefined } | { issues: Issue[] }
  }
}

/** What a key accepts, in words. */
function describeAllowed(schema: z.ZodType): string {
  const json = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  if (json.enum) return `one of ${json.enum.join(', ')}`
  if (json.type === 'boolean') return 'true or false'
  if (json.type === 'array') return 'a list'
  if (json.type === 'string')
    return json.pattern ? `text matching ${json.pattern}` : json.minLength ? 'non-empty text' : 'text'
  if (json.type !== 'integer' && json.type !== 'number') return 'what the README shows'
  const bounded = json.maximum !== undefined && json.maximum < Number.MAX_SAFE_INTEGER
  const range = bounded
    ? ` from ${json.minimum} to ${json.maximum}`
    : json.minimum === undefined
      ? ''
      : ` of ${json.minimum} or more`
  return `${json.type === 'integer' ? 'a whole number' : 'a number'}${range}`
}

function explain(issue: z.core.$ZodIssue, shape: Record<string, z.ZodType>, given: Record<string, unknown>): string {
  const key = String(issue.path[0] ?? '')
  const schema = shape[key]
  if (schema) {
    const detail =
      issue.path.length > 1 || issue.code === 'custom' ? ` (${issue.path.join('.')}: ${issue.message})` : ''
    return `option "${key}" must be ${describeAllowed(schema)}, not ${JSON.stringify(given[key])?.slice(0, 80)}${detail}`
  }
  if (issue.code !== 'unrecognized_keys') return 'config must be a mapping of option names to values'
  return `unknown option ${issue.keys.map(name => `"${name}"`).join(', ')}; the options are ${Object.keys(shape).join(', ')}`
}

/** Options that refuse unknown keys, with errors that name the plugin, the key and what is allowed. */
export function defineOptions<Shape extends Record<string, z.ZodType>>(
  plugin: string,
  shape: Shape,
): OptionsSchema<z.output<z.ZodObject<Shape>>> {
  const schema = z.strictObject(shape)
  return {
    '~standard': {
      version: 1,
      vendor: 'dsh-mind',
      validate(value) {
        const given = (value ?? {}) as Record<string, unknown>
        const result = schema.safeParse(given, { jitless: true })
        if (result.success) return { value: result.data }
        const messages = result.error.issues.map(issue => `${plugin}: ${explain(issue, shape, given)}`)
        explainBootFailure(messages)
        return { issues: messages.map(message => ({ message })) }
      },
    },
  }
}

/** Validates options outside the host, as the bins and tests do. */
export function parseOptions<Options>(schema: OptionsSchema<Options>, value?: unknown): Options {
  const result = schema['~standard'].validate(value)
  if (result.issues) throw new Error(result.issues.map(issue => issue.message).join('; '))
  return result.value
}
