#!/usr/bin/env node
import { readProfileOptions } from '@dsh-mind/shared/bin/profile-options'
import { runVerbBin } from '@dsh-mind/shared/bin/verb-bin'
import { createLog } from '@dsh-mind/shared/host/log'
import { openApp } from './app/open.ts'
import { VERBS } from './app/verbs.ts'
import { replayVerb } from './cli/replay.ts'
import { Config, NAME } from './config.ts'

await runVerbBin({ ...VERBS, verbs: [replayVerb, ...VERBS.verbs] }, () => {
  const { options, source } = readProfileOptions(NAME, Config)
  const app = openApp(options, createLog(VERBS.bin))
  app.log.info(`using ${source}`)
  return { deps: app, close: () => app.close() }
})
