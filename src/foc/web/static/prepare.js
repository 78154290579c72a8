// A field is kept when the writer leaves it, so only the one in hand could be lost with the page.

addEventListener("beforeunload", (event) => {
  const field = document.activeElement;
  if (field?.draft && field.form?.matches(".leaf")) event.preventDefault();
});
