// Lets habit list and forget the lessons that repeat a rule which the user has dropped.
import { offerRecords } from '@dsh-mind/shared/host/peers'
import type { HostContext } from '@dsh-mind/shared/host/types'
import * as z from 'zod'
import type { App } from '../app/open.ts'

const seedKey = z.tuple([z.string(), z.string()])

export function offerLessons(ctx: HostContext, { actions }: App): void {
  offerRecords(ctx, 'lesson', {
    find: (words, project, limit) =>
      actions
        .lessonsSaying(words, project)
        .slice(0, limit)
        .map(seed => ({
          id: JSON.stringify([seed.project, seed.situation]),
          text: `${seed.situation}: ${seed.lesson}`,
        })),
    forget: id => void actions.setLesson(...seedKey.parse(JSON.parse(id)), ''),
  })
}
