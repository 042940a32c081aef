import type { ReactNode } from 'react'

/** Evidence quotes commands and files in backticks. */
export function EvidenceText({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))
}
