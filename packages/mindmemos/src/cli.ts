#!/usr/bin/env node
import { runBin } from '@dsh-mind/shared/bin/run'
import { createProgram } from './cli/program.ts'

await runBin('dsh-mindmemos', () => createProgram().parseAsync())
