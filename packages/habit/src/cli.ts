#!/usr/bin/env node
import { runBin } from '@dsh-mind/shared/bin/run'
import { createProgram } from './cli/program.ts'

await runBin('dsh-habit', () =>
  createProgram().parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, 'list']),
)
