import { pluginBuild } from '../../scripts/plugin-build.ts'

const [hostHalf, ...others] = pluginBuild('@dsh-mind/mindmemos')

// execa is over a hundred files, which the first turn of every run would wait 100 ms for. As one chunk it takes a tenth of that.
export default [{ ...hostHalf, noExternal: ['execa'] }, ...others]
