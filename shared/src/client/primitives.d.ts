// The components that the dsh web page supplies at run time, as far as we use them.
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, FC, InputHTMLAttributes, ReactNode } from 'react'

  type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>

  export const Button: FC<
    ButtonProps & { variant?: 'primary' | 'ghost' | 'outline'; size?: 'md' | 'sm'; icon?: ReactNode }
  >
  export const Input: FC<InputHTMLAttributes<HTMLInputElement> & { icon?: ReactNode }>
  /** A button when it has `onClick`, else a label. */
  export const Pill: FC<ButtonProps & { active?: boolean }>
  export const StateDot: FC<{ state: 'done' | 'warning' | 'ongoing' | 'error'; size?: number }>
}
