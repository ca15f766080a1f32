/* Reading the player as a person would: from what is on the screen. */

export function textOf(page, id) {
  return page.locator(`#${id}`).innerText();
}

export async function stepOf(page) {
  return Number(await page.getByRole("slider").inputValue());
}

/** The text and the centre of each element that `selector` finds, from left to right. */
export function shapesOf(page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { text: element.textContent, x: x + width / 2, y: y + height / 2, width, height };
      })
      .sort((a, b) => a.x - b.x),
  );
}

export function leavesOn(page) {
  return shapesOf(page, "#tree .node rect + text");
}

export async function valuesOn(page) {
  return (await leavesOn(page)).map(({ text }) => text);
}
