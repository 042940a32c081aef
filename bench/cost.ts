// What all three plugins together cost, against the bare host.
import { report } from './kit/report.ts'
import { measureHandlers } from './cost/handlers.ts'
import { measureMemory } from './cost/memory.ts'
import { measureStartUp } from './cost/start-up.ts'

// The plugins' log lines would bury the table.
console.error = (): void => {}

report('All three plugins together', [
  ...(await measureHandlers()),
  ...(await measureMemory()),
  ...(await measureStartUp()),
])
