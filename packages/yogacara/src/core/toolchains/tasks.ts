// What the name of a task or a script says that it checks.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { knownCommands } from './lookup.ts'
import { CHECK_KINDS, type CheckKind } from './types.ts'

/** Names are read as words, so `test:unit` and `unitTest` are `test unit` and `unit test`. */
const wordsOf = (task: string): string =>
  task
    .replace(/(?<=[a-z])(?=[A-Z])|[:_-]+/g, ' ')
    .toLowerCase()
    .trim()

const CHORE = pattern(
  /\b(?:clean|(?:un)?install|setup|prepare|deps|seed|reset|fixtures?)\b|^(?:i|add|remove|sync|update|init|new|create|get|mod|venv|fetch|gen\w*|help|list|ls|view|info|why|(?:fmt|format)(?! check))\b/,
  ['clean test', 'test db reset', 'generate test data', 'format'],
  ['test', 'format check', 'integration'],
)

/** The first that matches decides. A task such as `check` may hold any. */
const TASKS = {
  types: pattern(
    /\b(?:type ?check|tsc|mypy|pyright)\b|^(?:check |test )?types?\b|^analyze/,
    'check types',
    'prototype',
  ),
  lint: pattern(/lint\b|^(?:vet|checkstyle)|(?:fmt|format|spotless) check/, 'ktlint check', 'splinter'),
  test: pattern(
    /^(?!build|compile|test (?:compile|classes)).*\b(?:(?:unit|run)?tests?|specs?|e2e|unit|coverage)\b|^t$/,
    'app test',
    'build test',
  ),
  build: pattern(/^(?:build|assemble|package|all$)|\b(?:build|compile|classes)\b/, 'web build', 'allow'),
  any: pattern(
    /^(?:check|verify|validate|ci|pre ?commit)(?: (?:all|ci|code|fast|full|local|quick))?$/,
    'check all',
    'check prerequisites',
  ),
}

export const isChoreTask = (task: string): boolean => CHORE.test(wordsOf(task))

export function checksOfTask(task: string): readonly CheckKind[] {
  if (task.length > 60 || /[./= ]/.test(task) || isChoreTask(task)) return []
  const tools = knownCommands(task, []).flatMap(({ kind }) => (kind === 'none' ? [] : [kind]))
  if (tools.length > 0) return tools
  const name = Object.entries(TASKS).find(([, words]) => words.test(wordsOf(task)))?.[0]
  return CHECK_KINDS.filter(kind => name === kind || name === 'any')
}
