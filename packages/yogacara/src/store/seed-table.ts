import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { cueOf } from '../core/lessons/cues.ts'
import { dormantAt, type LessonAuthor, merged, type Seed } from '../core/lessons/seed.ts'

/** The public plugin's seeds name no project, so they get this one and count in all. */
export const EVERY_PROJECT = ''

const LESSONS_PER_CUE = 40

export interface ProjectSeed extends Seed {
  project: string
}

export interface SeedFilter {
  /** A project's folder, as a seed or a state gives it. Absent for all of them. */
  project?: string
  /** Part of a situation or a lesson, or a command as it is typed. */
  query?: string
  limit?: number
}

export interface ProjectCount {
  project: string
  seeds: number
}

interface Row extends Omit<ProjectSeed, 'lesson' | 'isFromFormat1'> {
  lesson: string | null
  author: LessonAuthor
  failures: string | null
  isSetup: number
  isFromFormat1: number
}

const COLUMNS =
  'project, situation, potency, valence, count, firstAt, lastAt, lesson, author, failures, isSetup, isFromFormat1'
const LESSONS = `FROM seeds INDEXED BY lessons_by_cue
  WHERE cue = ? AND project IN (?, '${EVERY_PROJECT}') AND lesson IS NOT NULL ORDER BY dormantAt DESC LIMIT ${LESSONS_PER_CUE}`
const MATCHING = `(instr(lower(situation), lower(:query)) OR instr(lower(lesson), lower(:query))
  OR situation IN (SELECT value FROM json_each(:keys)))`

function toSeed({ lesson: text, author, failures, isSetup, isFromFormat1, ...row }: Row): ProjectSeed {
  const recall = failures && { failures: JSON.parse(failures) as number[], isSetup: isSetup === 1 }
  return { ...row, isFromFormat1: isFromFormat1 === 1, lesson: text === null ? undefined : { text, author, ...recall } }
}

export const selectSeeds = (store: Connection, from: string, ...values: unknown[]): ProjectSeed[] =>
  store
    .sql<Row>(`SELECT ${COLUMNS} ${from}`)
    .all(...values)
    .map(toSeed)

export const findSeed = (store: Connection, project: string, situation: string): ProjectSeed | undefined =>
  selectSeeds(store, 'FROM seeds WHERE project = ? AND situation = ?', project, situation)[0]

export const findLessons = (store: Connection, project: string, cue: string): ProjectSeed[] =>
  selectSeeds(store, LESSONS, cue, project)

export const listLessons = (store: Connection): ProjectSeed[] =>
  selectSeeds(store, 'FROM seeds WHERE lesson IS NOT NULL ORDER BY dormantAt DESC')

export const listLessonCues = (store: Connection): string[] =>
  store.sql<string>('SELECT DISTINCT cue FROM seeds WHERE lesson IS NOT NULL').pluck().all()

export const lessonRevision = (store: Connection): string =>
  store.sql<string>('SELECT token FROM lesson_revision').pluck().get() ?? ''

/** Those with a lesson first, and then the strongest. Seeds with one of `keys` match besides the query. */
export function listSeeds(store: Connection, filter: SeedFilter, keys: string[] = []): ProjectSeed[] {
  const { project, query = '', limit = -1 } = filter
  const where = project === undefined ? MATCHING : `project = :project AND ${MATCHING}`
  const from = `FROM seeds WHERE ${where} ORDER BY lesson IS NOT NULL DESC, dormantAt DESC LIMIT :limit`
  return selectSeeds(store, from, { project, query, limit, keys: JSON.stringify(keys) })
}

export const listProjects = (store: Connection): ProjectCount[] =>
  store.sql<ProjectCount>('SELECT project, seeds FROM projects ORDER BY project').all()

export function putSeed(store: Connection, project: string, seed: Seed, halfLifeMs: number): void {
  const { situation, potency, valence, count, firstAt, lastAt, lesson, isFromFormat1 = false } = seed
  const numbers = [potency, valence, count, firstAt, lastAt, dormantAt(seed, halfLifeMs)]
  const taught = [lesson?.text, lesson?.author, JSON.stringify(lesson?.failures), Number(lesson?.isSetup ?? false)]
  store
    .sql(
      `INSERT INTO seeds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
      potency = excluded.potency, valence = excluded.valence, count = excluded.count, firstAt = excluded.firstAt,
      lastAt = excluded.lastAt, dormantAt = excluded.dormantAt, lesson = excluded.lesson, author = excluded.author,
      failures = excluded.failures, isSetup = excluded.isSetup`,
    )
    .run(project, situation, cueOf(situation), ...numbers, ...taught, Number(isFromFormat1))
}

export function mergeSeed(store: Connection, project: string, seed: Seed, halfLifeMs: number): void {
  const held = findSeed(store, project, seed.situation)
  putSeed(store, project, held ? merged(held, seed) : seed, halfLifeMs)
}

export const deleteSeed = (store: Connection, project: string, situation: string): boolean =>
  store.sql('DELETE FROM seeds WHERE project = ? AND situation = ?').run(project, situation).changes > 0

export const deleteProject = (store: Connection, project: string): number =>
  store.sql('DELETE FROM seeds WHERE project = ?').run(project).changes
