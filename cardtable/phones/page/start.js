// Starts the page, or says which browser it needs. Old browsers run this file, so it uses nothing new.

if (window.HTMLDialogElement && CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh")) {
  const script = document.createElement("script");
  script.type = "module";
  script.src = "/main.js";
  document.head.appendChild(script);
} else {
  fetch("/words.json")
    .then((answer) => answer.json())
    .then((languages) => {
      const line = document.createElement("p");
      line.className = "panel";
      line.textContent = (languages[navigator.language.slice(0, 2)] || languages.en).labels.too_old;
      document.getElementsByTagName("div")[0].appendChild(line);
    });
}
