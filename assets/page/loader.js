// The host puts this into the page itself, so that it runs even if a proxy fails every other file.

addEventListener(
  "error",
  async ({ target }) => {
    if (!(target instanceof HTMLScriptElement || target instanceof HTMLLinkElement)) return;
    // A reload that fails would leave the proxy's page, which never tries again.
    do await new Promise((resolve) => setTimeout(resolve, 1000));
    while (!(await fetch(".").catch(() => null))?.ok);
    location.reload();
  },
  true,
);
