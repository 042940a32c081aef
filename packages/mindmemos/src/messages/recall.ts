// What a person reads about recall and the embedding model.
import { definePhrases } from '@dsh-mind/shared/messages/phrase'

export const say = definePhrases({
  words: ['Shares these words: {words}', '含有相同的词：{words}'],
  meaning: ['Close in meaning', '意思相近'],
  revises: ['Corrects an earlier memory', '更正了一条较早的记忆'],
  latestWork: ["This project's latest work", '本项目最近的工作'],
  period: ['From the time that was asked about', '来自所问的那段时间'],

  indexing: ['indexing', '建立索引'],
  downloading: ['downloading {name} for search by meaning', '正在下载 {name}，用于按语义搜索'],
  unavailable: ['search by meaning is unavailable: {problem}', '按语义搜索不可用：{problem}'],
  wordsOnly: [
    'search by meaning is unavailable, so only words are searched: {problem}. Run `dsh-mindmemos model install` to mend it',
    '按语义搜索不可用，目前只按词搜索：{problem}。运行 `dsh-mindmemos model install` 可以修复',
  ],
  needsLocal: [
    'the server searches by meaning itself; the model is for `backend: local`',
    '服务器自己会按语义搜索；这个模型只用于 `backend: local`',
  ],
  notAModel: ['{name} does not work as an embedding model: {problem}', '{name} 不能用作嵌入模型：{problem}'],
  keptOn: [
    'the option `embeddingModel` keeps the model on; take it out of the profile first',
    '选项 `embeddingModel` 使模型保持开启；请先从配置中删除它',
  ],
  noModelIn: [
    '{folder} has no model; it needs tokenizer.json and one of {weights}',
    '{folder} 中没有模型；需要 tokenizer.json，以及 {weights} 中的一个',
  ],
  downloadFailed: [
    '{name} did not download from {host}: {problem}. HF_ENDPOINT can name a mirror',
    '无法从 {host} 下载 {name}：{problem}。可以用 HF_ENDPOINT 指定镜像',
  ],
  hubStatus: ['the hub answered HTTP {status}', '模型站点返回 HTTP {status}'],
  hubLacks: ['the hub has none of {files} for it', '模型站点没有它的这些文件：{files}'],
  hubSilent: ['no data for {seconds} s', '{seconds} 秒内没有收到数据'],
  cutOff: ['{file} arrived incomplete', '{file} 下载不完整'],
  tooLarge: ['it is larger than the limit of 1 GB', '它超过了 1 GB 的上限'],
  modelSilent: ['the model gave no answer in {seconds} s', '模型在 {seconds} 秒内没有响应'],
  modelStopped: ['the model stopped', '模型已停止运行'],
})
