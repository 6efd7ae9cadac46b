/**
 * Runs in the page. It gives the game's element a paragraph for each id that the page has, and returns a function
 * that lists those which have since been changed, or are styled unlike a paragraph with no id.
 */
export function addNamesakes(element) {
  const add = (id) => element.appendChild(Object.assign(document.createElement("p"), { id }));
  const lookOf = (paragraph) => {
    const style = getComputedStyle(paragraph);
    return [...style].map((name) => style.getPropertyValue(name)).join();
  };
  const namesakes = [...document.querySelectorAll("[id]")].map(({ id }) => add(id));
  const plain = add("");
  const isTouched = (paragraph) =>
    paragraph.outerHTML !== `<p id="${paragraph.id}"></p>` || paragraph.onclick || lookOf(paragraph) !== lookOf(plain);
  return () => namesakes.filter(isTouched).map(({ id }) => id);
}
