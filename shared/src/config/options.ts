import * as z from 'zod'
import { say } from '../messages/files.ts'
import { joined, PhraseError, render, type Text } from '../messages/phrase.ts'
import { explainBootFailure } from './boot-failure.ts'

interface Issue {
  message: string
  phrase: Text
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
function describeAllowed(schema: z.ZodType): Text {
  const json = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  if (json.enum) return say.oneOf({ values: joined(json.enum.map(String), 'list') })
  if (json.type === 'boolean') return say.aBoolean()
  if (json.type === 'array') return say.aList()
  if (json.type === 'string')
    return json.pattern ? say.matchingText({ pattern: json.pattern }) : json.minLength ? say.someText() : say.aText()
  if (json.type !== 'integer' && json.type !== 'number') return say.asInReadme()
  const kind = json.type === 'integer' ? say.aWholeNumber() : say.aNumber()
  const { minimum: least, maximum: most = Infinity } = json
  if (least === undefined) return kind
  return most < Number.MAX_SAFE_INTEGER ? say.between({ kind, least, most }) : say.atLeast({ kind, least })
}

function explain(issue: z.core.$ZodIssue, shape: Record<string, z.ZodType>, given: Record<string, unknown>): Text {
  const key = String(issue.path[0] ?? '')
  const schema = shape[key]
  if (schema) {
    const detail =
      issue.path.length > 1 || issue.code === 'custom' ? ` (${issue.path.join('.')}: ${issue.message})` : ''
    return say.badOption({
      key,
      allowed: describeAllowed(schema),
      given: JSON.stringify(given[key] ?? null).slice(0, 80),
      detail,
    })
  }
  if (issue.code !== 'unrecognized_keys') return say.notMapping()
  const keys = joined(
    issue.keys.map(name => `"${name}"`),
    'list',
  )
  return say.unknownOption({ keys, known: joined(Object.keys(shape), 'list') })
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
        const messages = result.error.issues.map(issue =>
          say.inFile({ file: plugin, cause: explain(issue, shape, given) }),
        )
        explainBootFailure(messages)
        return { issues: messages.map(phrase => ({ message: render(phrase), phrase })) }
      },
    },
  }
}

/** Validates options outside the host, as the bins and tests do. */
export function parseOptions<Options>(schema: OptionsSchema<Options>, value?: unknown): Options {
  const result = schema['~standard'].validate(value)
  if (result.issues)
    throw new PhraseError(
      joined(
        result.issues.map(issue => issue.phrase),
        'clauses',
      ),
    )
  return result.value
}
