// A classic script that blocks the first paint, so that a dark page never flashes light.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    let chosen = null;
    try {
      chosen = JSON.parse(localStorage.getItem("wordworm.theme") ?? "null");
    } catch {
      // Storage is refused, so the system's choice stands.
    }
    document.documentElement.dataset.theme = chosen ?? (dark.matches ? "dark" : "light");
  };
  apply();
  dark.addEventListener("change", apply);
}
