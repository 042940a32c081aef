import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { cueOf } from '../core/lessons/cues.ts'
import { dormantAt, type LessonAuthor, type Seed } from '../core/lessons/seed.ts'

/** The public plugin's seeds name no project, so they get this one and count in all. */
export const EVERY_PROJECT = ''

const LESSONS_PER_CUE = 40

export interface ProjectSeed extends Seed {
  project: string
}

export interface SeedFilter {
  /** A project's folder, as a seed or a state gives it. Absent for all of them. */
  project?: string
  /** Part of a situation or a lesson. */
  query?: string
  limit?: number
}

export interface ProjectCount {
  project: string
  seeds: number
}

interface Row extends Omit<ProjectSeed, 'lesson'> {
  lesson: string | null
  author: LessonAuthor
}

const SELECT = 'SELECT project, situation, potency, valence, count, firstAt, lastAt, lesson, author FROM seeds'
const FIND = `${SELECT} WHERE project = ? AND situation = ?`
const LESSONS = `${SELECT} INDEXED BY lessons_by_cue WHERE cue = ? AND project IN (?, '${EVERY_PROJECT}') AND lesson IS NOT NULL
  ORDER BY dormantAt DESC LIMIT ${LESSONS_PER_CUE}`
const MATCHING = `(instr(lower(situation), lower(:query)) OR instr(lower(lesson), lower(:query)))`

const toSeed = ({ lesson, author, ...row }: Row): ProjectSeed => ({
  ...row,
  lesson: lesson === null ? undefined : { text: lesson, author },
})

export function findSeed(store: Connection, project: string, situation: string): ProjectSeed | undefined {
  const row = store.sql<Row>(FIND).get(project, situation)
  return row && toSeed(row)
}

export const findLessons = (store: Connection, project: string, cue: string): ProjectSeed[] =>
  store.sql<Row>(LESSONS).all(cue, project).map(toSeed)

export const listLessonCues = (store: Connection): string[] =>
  store.sql<string>('SELECT DISTINCT cue FROM seeds WHERE lesson IS NOT NULL').pluck().all()

export const lessonRevision = (store: Connection): string =>
  store.sql<string>('SELECT token FROM lesson_revision').pluck().get() ?? ''

/** Those with a lesson first, and then the strongest. */
export function listSeeds(store: Connection, { project, query = '', limit = -1 }: SeedFilter): ProjectSeed[] {
  const where = project === undefined ? MATCHING : `project = :project AND ${MATCHING}`
  return store
    .sql<Row>(`${SELECT} WHERE ${where} ORDER BY lesson IS NOT NULL DESC, dormantAt DESC LIMIT :limit`)
    .all({ project, query, limit })
    .map(toSeed)
}

export const listProjects = (store: Connection): ProjectCount[] =>
  store.sql<ProjectCount>('SELECT project, seeds FROM projects ORDER BY project').all()

export function putSeed(store: Connection, project: string, seed: Seed, halfLifeMs: number): void {
  const { situation, potency, valence, count, firstAt, lastAt, lesson } = seed
  const values = [potency, valence, count, firstAt, lastAt, dormantAt(seed, halfLifeMs), lesson?.text, lesson?.author]
  store
    .sql(
      `INSERT INTO seeds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
      potency = excluded.potency, valence = excluded.valence, count = excluded.count, firstAt = excluded.firstAt,
      lastAt = excluded.lastAt, dormantAt = excluded.dormantAt, lesson = excluded.lesson, author = excluded.author`,
    )
    .run(project, situation, cueOf(situation), ...values)
}

/** Drops the weakest seeds past the bound, and one with a lesson only when no other is left. */
export function pruneSeeds(store: Connection, project: string, maxSeeds: number): void {
  const held = store.sql<ProjectCount>('SELECT seeds FROM projects WHERE project = ?').get(project)?.seeds ?? 0
  if (held <= maxSeeds) return
  store
    .sql(
      `DELETE FROM seeds WHERE project = :project AND situation IN (
      SELECT situation FROM seeds WHERE project = :project ORDER BY lesson IS NOT NULL, dormantAt LIMIT :excess)`,
    )
    .run({ project, excess: held - maxSeeds })
}

export const deleteSeed = (store: Connection, project: string, situation: string): boolean =>
  store.sql('DELETE FROM seeds WHERE project = ? AND situation = ?').run(project, situation).changes > 0

export const deleteProject = (store: Connection, project: string): number =>
  store.sql('DELETE FROM seeds WHERE project = ?').run(project).changes
