const { lines, games } = JSON.parse(document.getElementById("diagrams").textContent);
const dialog = document.querySelector("dialog");

document.addEventListener("click", ({ target }) => {
  const game = games[target.closest("button.game")?.value];
  if (game) {
    const [transcript, drawn] = game;
    dialog.querySelector("figure").innerHTML = drawn.map((line) => lines[line]).join("\n");
    dialog.querySelector("code").textContent = transcript;
    dialog.showModal();
  } else if (target === dialog) {
    dialog.close();
  }
});
