// Our own icons, since no icon of the host has the same name in every version.
import type { ReactNode } from 'react'

function Icon({ size = 16, outline }: { size?: number; outline: string }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path d={outline} fill="none" stroke="currentColor" strokeWidth="1.3" strokeLinecap="round" />
    </svg>
  )
}

export const SearchIcon = (): ReactNode => <Icon outline="M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2Zm3.6 8.6L14 14" />

export const WarningIcon = ({ size }: { size?: number }): ReactNode => (
  <Icon size={size} outline="M8 1.7a6.3 6.3 0 1 0 0 12.6A6.3 6.3 0 0 0 8 1.7Zm0 3.1v4m0 2.3v.1" />
)
