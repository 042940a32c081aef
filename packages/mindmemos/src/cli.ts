#!/usr/bin/env node
import { runVerbBin } from '@dsh-mind/shared/bin/verb-bin'
import { VERBS } from './app/verbs.ts'
import { openActions } from './cli/open.ts'

await runVerbBin(VERBS, openActions)
