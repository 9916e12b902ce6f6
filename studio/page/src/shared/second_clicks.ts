// The first half of a double click can change what is under the pointer: a row goes, a label changes, a dialog opens.
// The second half counts only if it meets the same button, saying the same, and that button takes nothing away.
let first: { target: Element | null; label?: string | null } = { target: null };

export function guardSecondClick(event: MouseEvent) {
  const target = (event.target as Element).closest("button, a"), label = target?.textContent;
  if (event.detail < 2) first = { target, label };
  else if (target && (target !== first.target || label !== first.label || target.matches(".remove, .delete"))) {
    event.preventDefault();
    event.stopPropagation();
  }
}
