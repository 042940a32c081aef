import { hooksFor } from '@dsh-mind/shared/client/calls'
import type { HabitApi } from '../host/web.ts'

export const { useQuery, useAction } = hooksFor<HabitApi>()
