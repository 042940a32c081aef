import { z } from 'zod'
import { createJsonStore } from '../../src/storage/json-store.ts'

const schema = z.object({ items: z.array(z.string()) })

export const openList = (file: string) => createJsonStore({ file, version: 1, schema, empty: () => ({ items: [] }) })
