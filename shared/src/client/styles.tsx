/** Sizes follow dsh's own settings pages, and colours are its theme variables, so dark mode needs nothing. */
export const commonStyles = `
.dm-page, .dm-stack { display: flex; flex-direction: column; gap: 12px; min-width: 0; }
.dm-page { max-width: 720px; color: var(--dsw-alias-label-primary); font-size: 14px; line-height: 22px; }
.dm-page :where(h2, h3, p, ul, pre) { margin: 0; }
.dm-page h2 { font-size: 16px; line-height: 24px; font-weight: 500; }
.dm-page h3 { font-size: 14px; font-weight: 500; }
.dm-page :where(summary, textarea, select, button, [tabindex]):focus-visible, .dm-badge:focus-visible {
  outline: 2px solid var(--dsw-alias-state-business-primary); outline-offset: 1px; }
.dm-page summary { cursor: pointer; }
.dm-section { margin-top: 8px; }
.dm-muted { color: var(--dsw-alias-label-secondary); }
.dm-small { font-size: 12px; line-height: 18px; }
.dm-text { white-space: pre-wrap; overflow-wrap: anywhere; unicode-bidi: plaintext; }
.dm-row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
.dm-grow { flex: 1; min-width: 0; }
.dm-list { list-style: none; padding: 0; }
.dm-card { display: flex; flex-direction: column; gap: 8px; padding: 12px 14px;
  border: 1px solid var(--dsw-alias-border-l2); border-radius: 12px; }
.dm-empty { padding: 16px; text-align: center; color: var(--dsw-alias-label-secondary);
  border: 1px dashed var(--dsw-alias-border-l3); border-radius: 12px; }
.dm-code { padding: 10px 12px; border-radius: 8px; background: var(--dsw-alias-markdown-code-block);
  font: 12px/18px var(--ds-font-family-code); white-space: pre-wrap; overflow-wrap: anywhere; }
.dm-field { box-sizing: border-box; padding: 6px 10px; font: inherit; color: inherit; background: var(--dsw-alias-bg-layer-1);
  border: 1px solid var(--dsw-alias-border-l2); border-radius: 8px; }
.dm-page input::placeholder { color: var(--dsw-alias-label-secondary); }
textarea.dm-field { width: 100%; resize: vertical; }
.dm-problem { display: flex; align-items: center; gap: 8px; padding: 8px 12px; border-radius: 12px;
  background: var(--dsw-alias-state-warn-tertiary); }
.dm-problem > svg { flex: none; color: var(--dsw-alias-state-warn-label); }
.dm-badge { display: flex; flex: 0 0 100%; align-items: center; gap: 8px; box-sizing: border-box; height: 36px; padding: 0 8px 0 6px;
  font: inherit; font-size: 14px; color: var(--dsw-alias-label-primary); background: none; border: 0; border-radius: 12px; cursor: pointer; }
.dm-badge:hover { background: var(--dsw-alias-interactive-bg-hover); }
.dm-badge > .dm-grow { text-align: start; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.dm-badge[data-wide='false'] { justify-content: center; max-width: 36px; padding: 0; }
.dm-count { order: -1; box-sizing: border-box; min-width: 20px; padding: 0 6px; border-radius: 10px; font-size: 12px; line-height: 20px; text-align: center;
  color: var(--dsw-alias-state-business-primary); background: var(--dsw-alias-state-business-tertiary); }
.dm-count[data-fault='true'] { color: var(--dsw-alias-state-warn-label); background: var(--dsw-alias-state-warn-tertiary); }
div:has(> div > .dm-badge), div:has(> div > [data-slot-item] > .dm-badge) { flex-wrap: wrap; }
.dm-dialog { width: min(720px, 100vw - 16px); max-width: none; max-height: 90vh; margin: auto; padding: 0; text-align: start;
  background: var(--dsw-alias-bg-layer-2); border: 1px solid var(--dsw-alias-border-l2); border-radius: 20px; }
.dm-dialog::backdrop { background: var(--dsw-alias-bg-mask-1, #0006); }
.dm-dialog-content { padding: 16px clamp(12px, 3vw, 24px) 24px; }
.dm-dialog-content > .dm-page > h2 { display: none; }
.dm-reply { box-sizing: border-box; width: 100%; max-width: var(--dsh-composer-card-max-width, 780px); margin: 0 auto 8px; }
.dm-reply > pre { max-height: 30vh; overflow-y: auto; }
`
