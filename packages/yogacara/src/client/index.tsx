import { browserHalf } from '@dsh-mind/shared/client/shell'

export const apply = browserHalf({ plugin: 'yogacara', command: '/self', words: { en: {}, zh: {} }, entries: [] })
