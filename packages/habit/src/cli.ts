#!/usr/bin/env node
import { runVerbBin } from '@dsh-mind/shared/bin/verb-bin'
import { VERB_TABLE } from './app/verbs.ts'
import { openForBin } from './cli/open.ts'

await runVerbBin(VERB_TABLE, origin => ({ deps: { actions: openForBin(origin), shown: new Map() } }))
