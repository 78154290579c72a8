// Forms, without what iOS 15 lacks: `requestSubmit`, and a button as the second argument of `FormData`.

// As if `submitter` were pressed. Only our own listeners hear it, and each of those sends the form itself.
export function sendForm(form, submitter = null) {
  if (!(form.noValidate || submitter?.formNoValidate || form.reportValidity())) return;
  form.dispatchEvent(Object.assign(new Event("submit", { bubbles: true, cancelable: true }), { submitter }));
}

export function queryOf(form, submitter) {
  const query = new URLSearchParams(new FormData(form));
  if (submitter?.name) query.append(submitter.name, submitter.value);
  return query;
}
