import { pluginBuild } from '../../scripts/plugin-build.ts'

const [hostHalf, ...others] = pluginBuild('@dsh-mind/mindmemos')

// execa is over a hundred files, which the first turn of every run would wait for. As one chunk it loads four times as fast.
export default [{ ...hostHalf, noExternal: ['execa'] }, ...others]
