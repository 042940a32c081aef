import { report } from './kit/report.ts'
import { cpuCost } from './yogacara/cpu.ts'
import { growth } from './yogacara/growth.ts'
import { promptCost } from './yogacara/prompt-cost.ts'

// Memory is measured first, before a host has filled the heap.
report('yogacara: memory and large outputs', await growth())
report('yogacara: prompt cost', await promptCost())
report('yogacara: CPU', await cpuCost())
