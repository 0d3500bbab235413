import { render } from "preact";
import { App } from "./app";
import { hasAnyDraft } from "./drafts";
import { onKey } from "./keys";
import { followAddress, refresh, start } from "./route";
import { drawWith, state } from "./state";

drawWith(() => render(<App />, document.body));
start().then(
  () => {
    addEventListener("keydown", onKey);
    addEventListener("popstate", followAddress);
    // A form holds values as they were when it opened, so its change must be made against those.
    addEventListener("focus", () => state.unsaved > 0 || state.form || refresh());
    addEventListener("beforeunload", (event) => {
      if (state.unsaved > 0 || hasAnyDraft() || document.querySelector("textarea")?.value) event.preventDefault();
    });
  },
  ({ message }: Error) => render(<p class="empty">{message}</p>, document.body),
);
